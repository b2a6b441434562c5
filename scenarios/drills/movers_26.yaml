description: Moving colliders carry and push
tags: [drill]
duration: 2
frame_rate: 35
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: wall2, box: {size: [6.4, 6, 0]}, rotation: [15, 152, 0], motion: {path: {points: [[-1.5, 0, -2.4], [-0.5, 0.1, 1.5], [-1, 1.8, -1.7]], speed: 1.5, wait: 0.3}}}
invariants: {max_penetration: 9}
actors:
  - {id: ally, position: [1.1, 0, 1.3], controller: {type: rigidbody, drag: 2, use_gravity: true}}
