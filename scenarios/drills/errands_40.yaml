description: Actors find their way
tags: [drill]
duration: 1
frame_rate: 12
level:
  - {id: floor, box: {size: [70, 1, 16]}, position: [0, -0.5, 0]}
  - {id: wall1, box: {size: [5.5, 6, 0.5]}, rotation: [15, 278, 0], motion: {path: {points: [[-1.6, 0, 4], [-0.6, 1.8, -2.3]], speed: 1.5}}}
  - {id: hill2, heightfield: {heights: [[0.1, 0.5, 0.1], [1.2, 0.4, 1], [0.4, 0.2, 1.3], [0.1, 0.7, 0]], size: [6.2, 1, 4.9], unity_diagonals: true, holes: [[0, 2, 1]]}, position: [-3.9, -0.3, -3.6]}
tick_rate: 10
invariants: {max_penetration: 9}
objects:
  - {id: flag, position: [1.2, 0.9, -2.2], parent: wall1}
actors:
  - id: hero
    faction: heroes
    position: [0, 0.1, 0]
    controller: {type: motor, movement: {max_forward_speed: 5, max_sideways_speed: 5, max_backwards_speed: 5, slope_speed_curve: [[-30, 0.7], [30, 1.2]]}, jumping: {base_height: 1.3, extra_height: 0, perp_amount: 0.6}}
    navigate: false
    input:
      - {at: 0, move_to: [wall1, flag]}
  - id: orc
    position: [-3.7, 0.02, 2.3]
    controller: {type: simple_motor, skin_width: 0.02, step_offset: 0.15, slope_limit: 90, speed: 4, jump_speed: 5, jump_duration: 0.15}
    faction: monsters
    input:
      - {at: 0, move: [0.94, -0.35]}
