description: Moving colliders carry and push
tags: [drill]
duration: 2.5
frame_rate: 35
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: ramp1, ramp: {width: 3.7, length: 3, angle: 45}, rotation: [0, 188, 0], position: [-0.3, 0, -1.8], motion: {velocity: [0.1, 0, 2.7]}}
invariants: {max_penetration: 9}
actors:
  - id: ally
    position: [2.4, 0, 0]
    controller: {type: motor, height: 2.2, min_move_distance: 0, movement: {max_forward_speed: 3, max_sideways_speed: 3, max_backwards_speed: 3, gravity: 25}, jumping: {base_height: 1.3, extra_height: 0.8}, use_fixed_update: false, sliding: {speed: 5}}
    pivot_height: 0.4
    input:
      - {at: 0, move: [-0.12, 0.09]}
      - {at: 0.3, move: [-0.63, 0.77]}
      - {at: 1.5, for: 0.02, jump: true}
      - {at: 2.3, yaw: 87}
  - id: scout
    position: [1.2, 0.4, 0]
    controller: {type: motor, movement: {max_forward_speed: 1.5, max_sideways_speed: 1.5, max_backwards_speed: 1.5, max_air_acceleration: 7}, use_fixed_update: false, moving_platform: {transfer: none}}
    move_space: world
    input:
      - {at: 0, move: [-0.02, 0.15]}
      - {at: 1.2, for: 1.5, crouch: true}
      - {at: 1.5, yaw: 160}
      - {at: 1.8, move: [0.06, 0.5]}
      - {at: 2.3, for: 0.5, jump: true}
      - {at: 2.4, move: [-0.49, -0.87]}
