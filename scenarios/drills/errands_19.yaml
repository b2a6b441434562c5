description: Actors find their way
tags: [drill]
duration: 0.5
tick_rate: 10
level:
  - {id: floor, box: {size: [70, 1, 16]}, position: [0, -0.5, 0]}
  - {id: log3, capsule: {radius: 0.32, height: 2.1}, rotation: [10, 108, 90], position: [4, 0.3, -1.3]}
  - {id: hill4, heightfield: {heights: [[0.5, 0.7, 0.3, 0.3], [1.2, 1, 0.5, 1.1], [0.6, 0.1, 0.7, 0.1]], size: [5.2, 1, 6]}, position: [-0.3, -0.1, -2.8]}
invariants: {max_penetration: 9}
objects:
  - {id: flag, position: [-3, 0.8, 5]}
actors:
  - id: hero
    faction: heroes
    position: [0, 0.1, 0]
    controller: {type: simple_motor, radius: 0.3, skin_width: 0.05, slope_limit: 60, min_move_distance: 0.01, jump_speed: 5}
    navigate: true
    input:
      - {at: 0, move_to: flag}
  - id: orc
    position: [4, 0.08, -1.5]
    controller: {type: simple_motor, jump_speed: 5, jump_duration: 0.15}
    pivot_height: 0.4
    move_space: actor
    faction: monsters
    input:
      - {at: 0, move: [-0.76, 0.65]}
