description: Triggers change the level
tags: [drill, stock]
duration: 0.5
tick_rate: 20
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: rock3, box: {size: [0.8, 1.7, 1]}, rotation: [28, 70, 51], position: [1.1, 0, -0.8], motion: {velocity: [0, -2, 0], spin: [20, 0, 0]}}
  - {id: zone5, stairs: {width: 3, steps: 5, rise: 0.33, run: 0.2}, rotation: [12, 193, 0], position: [0, 0, -0.1], trigger: true, on_enter: [{add: {mana: {min: -9, max: 9}}}, {teleport: [2, 0.6, -0.6]}], on_exit: [{stop: rock3}]}
invariants: {max_penetration: 9}
objects:
  - {id: group, position: [0.2, -0.9, 0.6], rotation: [0, 0, 0], scale: 1.5}
actors:
  - id: hero
    position: [0, 0.08, 0]
    controller: {type: motor, movement: {max_forward_speed: 1.5, max_sideways_speed: 1.5, max_backwards_speed: 1, max_air_acceleration: 7, slope_speed_curve: [[-30, 0.7], [30, 1.2]]}}
    yaw: 79
    attributes: {mana: 10}
    input:
      - {at: 0, move: [0.45, -0.21]}
      - {at: 0.3, set_velocity: [-0.5, -1.8, 0.3]}
  - id: ally
    position: [1.5, -0.2, -1]
    controller: {type: motor, movement: {max_forward_speed: 5, max_sideways_speed: 5, max_backwards_speed: 1, max_fall_speed: 4, slope_speed_curve: [[-60, 1], [-20, 1, 0, 0.02], [10, 1], [70, 0.2]]}}
    move_space: actor
    parent: group
    attributes: {mana: 10}
    input:
      - {at: 0, move: [-0.03, -0.15]}
queries: stock
