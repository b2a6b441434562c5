description: A running jump cannot be steered, and its landing passes through a crouch that refuses the next
tags: [third_person]
include: [../_ethan.yaml]
duration: 2.6
actors:
  - id: hero
    input:
      - {at: 0, move: [0, 1]}
      - {at: 1, for: 0.02, jump: true}
      - {at: 1.1, for: 0.3, move: [1, 0]}
      - {at: 1.76, for: 0.02, jump: true}
      - {at: 2.2, jump: true}
expect:
  - {when: always, from: 1.02, to: 1.5, actor: hero, vx: 0, vz: {near: 4.934, within: 0.002}, jumping: true}
  - {when: 1.78, actor: hero, anim_state: crouching, crouching: false, grounded: true}
  - {event: jump, actor: hero, from: 1.1, to: 2.2, count: 0}
  - {event: jump, actor: hero, count: 2}
