description: Triggers change the level
tags: [drill]
duration: 3.5
frame_rate: 75
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: kerb1, box: {size: [1.8, 0.6, 1.1]}, rotation: [0, 159, 0], motion: {path: {points: [[1.2, 0, -3.1], [-0.3, 0, -0.6], [0.2, 0, 2.4]], speed: 9, wait: 0.3}, running: false}}
  - {id: ball2, sphere: {radius: 0.9}, position: [-2.8, 0.8, -1.9], motion: {velocity: [0, 3, 0]}}
  - {id: ball3, sphere: {radius: 1.2}, position: [2.2, -0.4, 0.5], friction: 0.9, motion: {spin: [0, 400, 0], running: false}}
  - {id: zone5, box: {size: [3.3, 6, 0]}, rotation: [0, 210, 0], position: [-0.5, 0, -0.3], trigger: true, on_exit: [{heal: {min: 3, max: 20}}]}
  - {id: zone7, stairs: {width: 3, steps: 2, rise: 0.3, run: 0.35}, rotation: [12, 270, 0], position: [-0.6, 0, 0.3], trigger: true, on_enter: [{teleport: [0.5, 0.1, 1.6]}, {knockback: {min: 2, max: 6}}], motion: {velocity: [0.3, 0, -1.2]}}
invariants: {max_penetration: 9}
objects:
  - {id: group, position: [1, 0, 0.4], rotation: [0, 0, 0]}
actors:
  - id: hero
    position: [0, 0, 0]
    controller: {type: simple_motor, radius: 0.3, slope_limit: 50, jump_speed: 5}
    yaw: 184
    attributes: {mana: 10}
    input:
      - {at: 0, move: [-0.72, 0.69]}
      - {at: 0.8, move: [-0.51, -0.86]}
      - {at: 1.6, move: [-1, -0.07]}
      - {at: 1.9, move: [-0.89, 0.45]}
      - {at: 2.7, move: [-0.86, -0.51]}
  - id: ally
    position: [1.5, 0.08, -1]
    controller: {type: motor, height: 0.9, min_move_distance: 0.01, movement: {max_forward_speed: 3, max_sideways_speed: 3, max_backwards_speed: 3, max_air_acceleration: 7}, jumping: {base_height: 1.3, extra_height: 0.8, perp_amount: 0.6}, moving_platform: {transfer: perma_locked}, sliding: {speed: 5}}
    attributes: {mana: 10}
    input:
      - {at: 0, move: [-0.09, 0.49]}
      - {at: 0.1, move: [0.88, -0.47]}
      - {at: 0.2, move_to: [2, 0, 2.3]}
      - {at: 1.4, move: [-0.37, -0.93]}
      - {at: 1.7, move: [0.95, 0.32]}
      - {at: 2, move: [-0.99, -0.11]}
      - {at: 2.5, for: 0.1, jump: true}
      - {at: 2.8, move_to: [0, 0, 2]}
      - {at: 2.9, yaw: 326}
      - {at: 3.4, for: 0.1, jump: true}
