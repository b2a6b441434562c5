description: Triggers change the level
tags: [drill]
duration: 0.5
frame_rate: 75
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: kerb1, box: {size: [2.8, 0.7, 1.6]}, rotation: [8, 150, 0], position: [1.5, 0, -2.6], motion: {spin: [20, 0, 0]}, enabled: false}
  - {id: zone5, sphere: {radius: 1.2}, position: [0.4, 0.5, -0.1], trigger: true, on_enter: [{heal: 9}, {teleport: [0.2, 0.6, -0.8]}], parent: ally}
invariants: {max_penetration: 9}
actors:
  - id: ally
    position: [1.5, 0.4, -1]
    controller: {type: simple_motor, slope_limit: 30, jump_speed: 5}
    parent: kerb1
    attributes: {mana: 10}
    input:
      - {at: 0, move: [0.13, 0.07]}
      - {at: 0.3, yaw: 281}
