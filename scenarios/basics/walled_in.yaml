description: Pushing at a wall is not being stuck
tags: [basics]
include: [../_yard.yaml]
duration: 3
level:
  - {id: wall, box: {size: [10, 3, 1]}, position: [0, 1.5, 2.5]}
actors:
  - id: hero
    input:
      - {at: 0, move: [0, 1]}
invariants: {stuck_for: 1, max_speed: 10, max_penetration: 0}
expect:
  - {when: end, actor: hero, z: 1.42}
