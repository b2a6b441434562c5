description: A walk among obstacles
tags: [drill]
duration: 2.5
tick_rate: 30
frame_rate: 120
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: hill1, heightfield: {heights: [[0.3, 0.3, 1.2, 1, 0.5], [0.3, 0.8, 1.1, 0.3, 0.3], [0.5, 0.7, 0.7, 0.1, 1]], size: [6, 1, 3.6], unity_diagonals: true}, position: [-2.7, -0.2, -3]}
actors:
  - id: hero
    position: [0, 0.3, 0]
    controller: {type: third_person, friction_combine: multiply, slope_limit: 60, move_speed_multiplier: 0.6, anim_speed_multiplier: 1.4, radius: 0.4, height: 1.9}
    input:
      - {at: 0, move: [-0.34, -0.37]}
      - {at: 1.2, move: [-0.86, -0.51]}
      - {at: 1.7, move: [0.43, 0.25]}
      - {at: 2.2, move: [0.21, 0.98]}
