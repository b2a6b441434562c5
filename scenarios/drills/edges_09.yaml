description: A walk at the limits of slopes and steps
tags: [drill]
duration: 0.5
frame_rate: 35
gravity: 6
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: ground, heightfield: {heights: [[0, 0.22, 0.18, 0.14, 0.01, 0.03, 0.09, 0.21, 0.34], [0.12, 0.15, 0.15, 0.08, 0.02, 0.03, 0.09, 0.27, 0.36], [0.2, 0.14, 0.1, -0.04, 0, 0.07, 0.21, 0.31, 0.35], [0.12, 0.19, 0.04, -0.12, -0.1, 0.08, 0.25, 0.45, 0.32], [0.11, 0.09, -0.09, -0.03, 0.04, 0.18, 0.29, 0.43, 0.27], [0.07, -0.03, -0.16, -0.12, 0.1, 0.23, 0.3, 0.35, 0.21], [0.03, -0.05, -0.18, -0.04, 0.16, 0.38, 0.28, 0.22, 0.16], [-0.04, -0.2, -0.04, 0.08, 0.29, 0.27, 0.3, 0.12, 0.01], [-0.18, -0.09, -0.05, 0.14, 0.35, 0.25, 0.18, 0.12, 0.12]], size: [1.8, 1, 1.8]}, position: [-0.9, 0.1, -0.9]}
invariants: {max_penetration: 9}
actors:
  - id: hero
    position: [0, 0.6, 0]
    controller: {type: third_person, slope_limit: 60, move_speed_multiplier: 1.5, height: 0.8}
    move_response: squared
    input:
      - {at: 0, move: [0.12, -0.13]}
