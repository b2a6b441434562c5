description: A walk among obstacles
tags: [drill]
duration: 1
frame_rate: 35
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: ramp2, ramp: {width: 2.5, length: 1, angle: 75}, rotation: [0, 180, 0], position: [0.1, 0, -2.9]}
actors:
  - id: hero
    position: [0, 0.4, 0]
    controller: {type: simple_motor, radius: 0.3}
    pivot_height: 1
    input:
      - {at: 0, move: [0.51, -0.86]}
      - {at: 0.8, move: [0.41, -0.29]}
