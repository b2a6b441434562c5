tags: [quirks]
duration: 1.5
include: [../_yard.yaml]
level:
  - {id: eaves, box: {size: [6, 0.2, 8]}, position: [0, 2.2, 4], rotation: [20, 0, 0]}
actors:
  - id: hero
    input:
      - {at: 0, move: [0, 1]}
