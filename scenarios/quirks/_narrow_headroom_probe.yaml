tags: [quirks]
duration: 1
include: [../_ethan.yaml]
level:
  # It slides in while the hero is down, and stops 0.2 m from its axis.
  - id: roof
    box: {size: [4, 0.2, 4]}
    motion: {path: {points: [[0, 1.2, 3], [0, 1.2, 2.2]], speed: 4, mode: once}}
actors:
  - id: hero
    input:
      - {at: 0, for: 0.5, crouch: true}
