description: Bullet's own queries among obstacles
tags: [drill, stock]
duration: 2
frame_rate: 12
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: log1, capsule: {radius: 0.43, height: 4.2}, rotation: [0, 0, 80], position: [0.7, 0.1, 1.4]}
queries: stock
actors:
  - id: hero
    position: [0, -0.2, 0]
    controller: {type: simple_motor, step_offset: 0.45, slope_limit: 60, jump_duration: 0.15}
    input:
      - {at: 0, move: [-0.07, 0.13]}
      - {at: 1.2, move: [0.52, 0.85]}
      - {at: 1.5, camera: {yaw: 181, pitch: 59}}
