tags: [quirks]
duration: 1
include: [../_ethan.yaml]
level:
  # It stands across a gap that is narrower than its foot.
  - {id: left, box: {size: [2, 1, 20]}, position: [-1.1, 0.5, 0]}
  - {id: right, box: {size: [2, 1, 20]}, position: [1.1, 0.5, 0]}
actors:
  - id: hero
    position: [0, 0.983, 0]
    input:
      - {at: 0, move: [0, 1]}
