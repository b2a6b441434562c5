description: Mass divides the extra gravity, so a heavy character jumps higher; and crouching bars a jump
tags: [third_person]
include: [../_ethan.yaml]
duration: 1
actors:
  - {id: hero, input: [{at: 0, for: 0.1, jump: true}]}
  - {id: heavy, position: [2, 0, 0], controller: {type: third_person, mass: 2}, input: [{at: 0, for: 0.1, jump: true}]}
  - {id: ducking, position: [4, 0, 0], controller: {type: third_person}, input: [{at: 0, jump: true, crouch: true}]}
expect:
  # The first tick has plain gravity, and the nine after it have 2 or 1.5 times as much.
  - {when: 0.2, actor: hero, vy: {near: 2.2722, within: 0.0001}}
  - {when: 0.2, actor: heavy, vy: {near: 3.1551, within: 0.0001}}
  - {event: jump, actor: ducking, count: 0}
