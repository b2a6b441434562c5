description: Triggers change the level
tags: [drill, stock]
duration: 2
gravity: 6
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: kerb1, box: {size: [3.9, 1.2, 1.2]}, rotation: [0, 270, 0], position: [-2.3, 0, 0.3], scale: [1.4, 0.7, 1.2], motion: {velocity: [1.1, 0, -0.4], spin: [-45, 0, 0], running: false}}
invariants: {max_penetration: 9}
actors:
  - id: hero
    position: [0, 0.08, 0]
    controller: {type: motor, movement: {max_forward_speed: 5, max_sideways_speed: 2, max_backwards_speed: 5, max_fall_speed: 4}}
    attributes: {mana: 10}
    input:
      - {at: 0, move: [0.03, -0.15]}
      - {at: 0.1, move: [0.09, 1]}
      - {at: 0.4, move: [0.05, -0.5]}
      - {at: 1.6, move_to: [1.3, 0, 0.4]}
  - id: ally
    position: [1.5, 0, -1]
    controller: {type: motor, height: 2.2, min_move_distance: 0, movement: {max_forward_speed: 1.5, max_sideways_speed: 2, max_backwards_speed: 1, max_fall_speed: 4, slope_speed_curve: [[-90, 1.5, 0, -0.01], [-10, 1.2, 0.02, -0.02], [20, 0.8, -0.03, 0.01], [90, 0]]}, moving_platform: {transfer: none}}
    yaw: 122
    active: false
    attributes: {mana: 10}
    input:
      - {at: 0, move: [0.48, 0.88]}
      - {at: 0.1, move: [-0.88, 0.47]}
      - {at: 0.4, move: [0.73, 0.68]}
      - {at: 1.6, move: [0.15, -0.03]}
queries: stock
