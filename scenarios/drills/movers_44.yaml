description: Moving colliders carry and push
tags: [drill]
duration: 2.5
frame_rate: 24
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: deck, box: {size: [3, 0.4, 7]}, motion: {path: {points: [[0, 0.2, 0], [-1.6, 0.2, -1.3]], speed: 9, wait: 0.3, mode: once}}}
invariants: {max_penetration: 9}
actors:
  - {id: hero, position: [0, 0.2, 0], controller: {type: motor, step_offset: 0.15, movement: {max_forward_speed: 1.5, max_sideways_speed: 2, max_backwards_speed: 1.5, max_fall_speed: 4}, jumping: {base_height: 0.4, extra_height: 0.8}, use_fixed_update: false, moving_platform: {transfer: init_transfer}}}
  - id: ally
    position: [-1.2, 0.4, 0]
    controller: {type: motor, skin_width: 0.12, movement: {max_forward_speed: 1.5, max_sideways_speed: 2, max_backwards_speed: 1.5, gravity: 16, max_fall_speed: 4}, use_fixed_update: false, moving_platform: {enabled: false}, sliding: {enabled: false}}
    input:
      - {at: 0, move: [0.2, -0.98]}
      - {at: 0.3, for: 0.5, jump: true}
      - {at: 0.8, move: [-0.5, 0.07]}
      - {at: 1.3, move: [0.1, -0.11]}
      - {at: 1.6, move: [-0.46, 0.2]}
      - {at: 1.9, move: [0.74, 0.67]}
      - {at: 2.2, set_velocity: [-0.7, -0.5, 3]}
  - id: scout
    position: [0, 2.63, 0.1]
    controller: {type: motor, slope_limit: 90, min_move_distance: 0.01, movement: {max_forward_speed: 5, max_sideways_speed: 0, max_backwards_speed: 1, gravity: 25}, moving_platform: {transfer: init_transfer}}
    input:
      - {at: 0.3, for: 0.1, jump: true}
