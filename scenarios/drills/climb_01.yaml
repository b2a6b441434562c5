description: Starting inside things, and climbing what is steep
tags: [drill]
duration: 4
frame_rate: 12
gravity: 6
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: ramp6, ramp: {width: 4.7, length: 2, angle: 45}, rotation: [0, 286, 0], position: [-1.3, 0, 0.4], friction: 0}
  - {id: kerb7, box: {size: [4.6, 0.4, 1.2]}, rotation: [0, 273, 0], position: [-0.5, 0, 0]}
invariants: {max_penetration: 9}
actors:
  - id: hero
    position: [0, 0.4, 0]
    controller: {type: simple_motor, radius: 0.4, height: 1.6, skin_width: 0.05, jump_speed: 5, jump_duration: 0.15}
    yaw: 185
    pivot_height: 1
    input:
      - {at: 0, move: [-0.95, 0.31]}
      - {at: 0.1, set_velocity: [-0.3, -1.2, -3.6]}
      - {at: 1.3, move_to: [2.6, 0, 0]}
      - {at: 1.8, set_velocity: [-6.8, -0.5, -3]}
      - {at: 1.9, move: [-1, 0]}
      - {at: 2, for: 0.1, jump: true}
      - {at: 3.2, for: 0.5, jump: true}
