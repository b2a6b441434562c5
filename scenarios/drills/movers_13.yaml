description: Moving colliders carry and push
tags: [drill]
duration: 1
frame_rate: 120
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: deck, box: {size: [3, 0.4, 7]}, position: [0, 0.2, 0], motion: {velocity: [-0.5, -0.3, 0.8]}}
  - {id: roof1, box: {size: [5.6, 0.2, 4.6]}, rotation: [-15, 360, 0], position: [-0.2, 2.4, 2.6], motion: {velocity: [0, -2, 0]}}
invariants: {max_penetration: 9}
actors:
  - id: hero
    position: [0, 0.2, 0]
    controller: {type: motor, radius: 0.3, skin_width: 0.05, step_offset: 0.45, slope_limit: 60, min_move_distance: 0.01, movement: {max_forward_speed: 1.5, max_sideways_speed: 1.5, max_backwards_speed: 1.5}, moving_platform: {transfer: init_transfer}, sliding: {speed: 5}}
    input:
      - {at: 0, move: [-0.97, -0.26]}
      - {at: 0.8, move: [0.94, -0.35]}
  - id: ally
    position: [-1.2, 0.7, 0]
    controller: {type: third_person, gravity_multiplier: 1.5}
    input:
      - {at: 0, move: [0.8, -0.6]}
      - {at: 0.8, move: [-0.07, 1]}
  - id: scout
    position: [0, 0.48, 1.2]
    controller: {type: simple_motor, radius: 0.3, height: 2.2, min_move_distance: 0.01, speed: 4, jump_speed: 5}
    yaw: 130
    move_space: world
    input:
      - {at: 0.3, for: 0.1, jump: true}
