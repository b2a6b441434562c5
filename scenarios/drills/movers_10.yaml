description: Moving colliders carry and push
tags: [drill]
duration: 0.5
tick_rate: 60
frame_rate: 35
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: deck, box: {size: [7, 0.4, 3]}, position: [0, 0.2, 0], motion: {velocity: [0, 1, 0], spin: [0, 400, 0]}}
  - {id: sheet1, mesh: {vertices: [[-3, 0, 0], [3, 0, 0], [-1, 1.8, 0.3], [-3, 0.5, 3]], triangles: [[1, 0, 2], [2, 0, 3]]}, rotation: [0, 20, 0], position: [0.6, 0, 1.5], motion: {velocity: [-2.4, 0, -2.2]}}
  - {id: ball2, sphere: {radius: 1}, motion: {path: {points: [[2.4, 0.8, -0.9], [-0.9, 2, -0.1], [0.6, 0.8, -0.6]], speed: 9, wait: 0.3, mode: once}}}
invariants: {max_penetration: 9}
actors:
  - id: hero
    position: [0, 0.8, 0]
    controller: {type: motor, movement: {max_forward_speed: 3, max_sideways_speed: 3, max_backwards_speed: 3, gravity: 16, max_air_acceleration: 7}, moving_platform: {enabled: false}}
    input:
      - {at: 0, move: [0.09, 1]}
  - id: ally
    position: [-1.2, 0.42, 0]
    controller: {type: simple_motor, skin_width: 0.02, speed: 4, jump_speed: 5}
    input:
      - {at: 0, move: [-0.46, 0.2]}
  - {id: scout, position: [0, 0.8, -1.2], controller: {type: motor, step_offset: 0.45, slope_limit: 90, movement: {max_forward_speed: 3, max_sideways_speed: 2, max_backwards_speed: 1, gravity: 16, max_air_acceleration: 7, slope_speed_curve: [[-40, 1], [0, 1, 0.03, 0], [50, 0.4]]}}}
  - id: guard
    position: [0, 0.4, 1.2]
    controller: {type: motor, skin_width: 0.05, movement: {max_forward_speed: 1.5, max_sideways_speed: 1.5, max_backwards_speed: 1, max_fall_speed: 4, slope_speed_curve: [[-40, 1], [0, 1, 0.03, 0], [50, 0.4]]}, use_fixed_update: false}
    input:
      - {at: 0, move: [-0.37, 0.93]}
      - {at: 0.3, move: [0.15, -0.01]}
      - {at: 0.4, set_velocity: [-0.2, 1.2, -6.9]}
  - id: mule
    position: [0, 2.6, 0.1]
    controller: {type: motor, step_offset: 0.45, min_move_distance: 0, movement: {max_forward_speed: 1.5, max_sideways_speed: 1.5, max_backwards_speed: 1.5}, jumping: {base_height: 0.7, extra_height: 0.8}, use_fixed_update: false, sliding: {enabled: false}}
    pivot_height: 1
    move_response: squared
    input:
      - {at: 0, move: [-0.61, 0.79]}
      - {at: 0.3, for: 0.5, jump: true}
