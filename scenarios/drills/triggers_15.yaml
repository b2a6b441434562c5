description: Triggers change the level
tags: [drill, stock]
duration: 0.5
seed: 80
frame_rate: 35
gravity: 6
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: stairs1, stairs: {width: 3, steps: 3, rise: 0.28, run: 0.35}, rotation: [0, 331, 0], position: [-0.6, 0, 1.1], motion: {spin: [-45, 0, 0], running: false}}
  - {id: zone5, box: {size: [1.7, 1.8, 1.9]}, rotation: [67, 61, 48], position: [-0.1, 0, 0.2], scale: [-1.2, 1, 0.8], trigger: true, on_enter: [{disable: stairs1}, {damage: {min: 5, max: 30}}], parent: hero}
invariants: {max_penetration: 9}
actors:
  - id: hero
    position: [0, 0.08, 0]
    controller: {type: motor, height: 1.6, min_move_distance: 0, movement: {max_forward_speed: 5, max_sideways_speed: 2, max_backwards_speed: 1, gravity: 16, max_air_acceleration: 7}}
    yaw: 345
    attributes: {mana: 10}
    input:
      - {at: 0, move: [-0.23, 0.97]}
queries: stock
