description: Bullet's own queries among obstacles
tags: [drill, stock]
duration: 1
frame_rate: 12
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: shelf2, box: {size: [4, 0.1, 1.5]}, rotation: [0, 344, 0], position: [-0.5, 0.52, 1.8]}
  - {id: ramp4, ramp: {width: 4.4, length: 0.15, angle: 60}, rotation: [0, 270, 0], position: [-2.9, 0, 0.7]}
queries: stock
actors:
  - id: hero
    position: [0, -0.2, 0]
    controller: {type: simple_motor, height: 1.6, step_offset: 0, speed: 4, jump_speed: 5}
    input:
      - {at: 0, move: [-0.89, 0.46]}
      - {at: 0.8, move: [0.3, 0.95]}
