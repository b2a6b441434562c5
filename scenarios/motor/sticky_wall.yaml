description: A wall met at an angle takes most of the speed along it too
tags: [motor]
include: [../_jogger.yaml]
duration: 2
level:
  - {id: wall, box: {size: [30, 4, 1]}, position: [0, 2, 2]}
actors:
  - id: hero
    input:
      - {at: 0, move: [0.8, 0.6]}
expect:
  # Free of the wall, it would be 4 m/s.
  - {when: end, actor: hero, vx: {min: 0.5, max: 1}, z: {min: 0.9, max: 1}}
