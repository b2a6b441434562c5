description: Triggers change the level
tags: [drill]
duration: 3.5
tick_rate: 20
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: stairs1, stairs: {width: 3, steps: 2, rise: 0.33, run: 0.2}, rotation: [12, 180, 0], position: [-0.3, 0, -2.2]}
  - {id: stairs2, stairs: {width: 3, steps: 3, rise: 0.15, run: 0.2}, rotation: [-10, 182, 0], position: [-0.1, 0, -2.8], motion: {spin: [0, 400, 0]}}
  - {id: rock3, box: {size: [1.4, 0.6, 0.9]}, rotation: [74, 45, 42], motion: {path: {points: [[-0.9, 0, -1], [-2.1, 1.9, 2], [-1.1, 0, 1.2]], speed: 9, wait: 0.3}, running: false}}
  - {id: zone5, box: {size: [3.6, 6, 0.5]}, rotation: [0, 175, 0], position: [0, 0, -0.1], trigger: true, on_enter: [{start: rock3}], on_exit: [{disable: stairs1}]}
  - {id: zone7, capsule: {radius: 0.5, height: 4}, position: [0.8, 0, 0.1], trigger: true, on_enter: [{start: rock3}, {teleport: [-2.1, 0.3, -2.9]}], on_exit: [{damage: {min: 5, max: 30}}, {add: {mana: 6}}]}
invariants: {max_penetration: 9}
objects:
  - {id: group, position: [-1, 0.4, 0.6], rotation: [0, 40, 0], parent: hero}
actors:
  - id: hero
    position: [0, -0.2, 0]
    controller: {type: motor, radius: 0.6, min_move_distance: 0.01, movement: {max_forward_speed: 1.5, max_sideways_speed: 1.5, max_backwards_speed: 1.5, gravity: 25, max_air_acceleration: 7}, jumping: {base_height: 1.3, extra_height: 0.8}, use_fixed_update: false, moving_platform: {transfer: none}}
    move_space: actor
    attributes: {mana: 10}
    input:
      - {at: 0, move: [0.99, 0.12]}
      - {at: 0.5, move: [-0.15, -0.48]}
      - {at: 0.6, teleport: [-1.8, -0.2, -0.9]}
      - {at: 0.7, teleport: [-0.9, 0.2, 1.3]}
      - {at: 1.5, for: 0.5, jump: true}
      - {at: 1.6, move: [0, -1]}
      - {at: 1.9, move_to: [-1.1, 0, 1.6]}
      - {at: 3.1, camera: {yaw: 198, pitch: 39}}
  - id: ally
    position: [1.5, 0, -1]
    controller: {type: motor, movement: {max_forward_speed: 3, max_sideways_speed: 3, max_backwards_speed: 3, max_fall_speed: 4}}
    move_response: squared
    active: false
    attributes: {mana: 10}
    input:
      - {at: 0, move: [0.02, 0.15]}
      - {at: 0.1, yaw: 3}
      - {at: 0.2, move: [0, 0]}
      - {at: 0.5, for: 0.5, jump: true}
      - {at: 0.6, teleport: [2.2, 1, 2.4]}
      - {at: 0.9, move: [-0.05, -0.14]}
      - {at: 1.4, set_velocity: [1.9, 4.4, 1.8]}
      - {at: 1.5, for: 0.1, jump: true}
      - {at: 2.7, yaw: 170}
