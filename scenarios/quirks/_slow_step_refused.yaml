tags: [quirks]
duration: 2
include: [../_yard.yaml]
level:
  - {id: kerb, box: {size: [6, 0.2, 8]}, position: [0, 0.1, 5]}
actors:
  - id: hero
    input:
      - {at: 0, move: [0, 0.2]}
