tags: [quirks]
duration: 2
include: [../_yard.yaml]
tick_rate: 120
level:
  # 50 degrees, in strips 0.1 m deep.
  - id: scree
    position: [-4, 0, 2]
    scale: [1, 0.119, 1]
    heightfield:
      size: [8, 1, 1.2]
      heights: [[0, 0], [1, 1], [2, 2], [3, 3], [4, 4], [5, 5], [6, 6], [7, 7], [8, 8], [9, 9], [10, 10], [11, 11], [12, 12]]
actors:
  - id: hero
    input:
      - {at: 0, move: [0, 1]}
