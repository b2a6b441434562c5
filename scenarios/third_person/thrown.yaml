description: Thrown a little, it lands upright; thrown high, it lands in a crouch
tags: [third_person]
include: [../_ethan.yaml]
duration: 1.6
actors:
  - {id: hero, input: [{at: 0.1, set_velocity: [0, 2, 1]}]}
  - {id: high, position: [3, 0, 0], controller: {type: third_person}, input: [{at: 0.1, set_velocity: [0, 7, 1]}]}
expect:
  # 7 - 10 × 2 × 9.81 × 0.02
  - {when: 0.3, actor: high, vy: {near: 3.076, within: 0.0001}, z: {near: 0.2, within: 0.0001}}
  - {when: sometime, actor: high, anim_state: crouching}
  - {when: sometime, actor: hero, anim_state: airborne}
  - {when: never, actor: hero, anim_state: crouching}
  - {when: end, actor: hero, anim_state: grounded}
