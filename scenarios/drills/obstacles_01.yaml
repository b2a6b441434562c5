description: A walk among obstacles
tags: [drill]
duration: 3
tick_rate: 30
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: sheet4, mesh: {vertices: [[-3, 0, 0], [3, 0, 0], [1.1, 0.9, 1.9], [-3, 1, 3]], triangles: [[0, 1, 2], [0, 2, 3]], one_sided: true}, rotation: [0, 147, 0], position: [0.9, 0, -1.3]}
  - {id: hill5, heightfield: {heights: [[0.8, 0.3, 0], [0.6, 0.5, 0.4], [0.3, 0.5, 0.3]], size: [4.3, 1, 5.7], holes: [[0, 1, 2]]}, position: [-0.2, -0.1, -1.7]}
invariants: {max_penetration: 9}
actors:
  - id: hero
    position: [0, 0.03, 0]
    controller: {type: motor, radius: 0.3, step_offset: 0.15, slope_limit: 60, movement: {max_forward_speed: 5, max_sideways_speed: 5, max_backwards_speed: 1, gravity: 25, slope_speed_curve: [[-30, 0.7], [30, 1.2]]}}
    input:
      - {at: 0, move: [-0.12, -0.99]}
      - {at: 0.5, move: [0.12, -0.99]}
      - {at: 0.6, move: [0.4, 0.31]}
      - {at: 1.8, yaw: 263}
      - {at: 2.1, move: [0.12, -0.99]}
