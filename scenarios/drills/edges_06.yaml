description: A walk at the limits of slopes and steps
tags: [drill]
duration: 3
frame_rate: 24
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: ramp, ramp: {width: 8, length: 0.3, angle: 60}, position: [0, 0, 1]}
  - {id: wall5, box: {size: [4.2, 6, 0.2]}, rotation: [0, 104, 0], position: [2.6, 0, -0.7], scale: [-1.2, 1, 0.8]}
actors:
  - id: hero
    position: [0, 0.12, 0]
    controller: {type: simple_motor, radius: 0.3, height: 0.9, slope_limit: 60, speed: 2, jump_speed: 5}
    input:
      - {at: 0, move: [1, 0]}
      - {at: 0.3, move: [0.44, 0.24]}
      - {at: 1.1, for: 0.02, jump: true}
      - {at: 1.2, move: [0, 0]}
      - {at: 1.5, move: [1, 0.07]}
      - {at: 2, for: 0.1, jump: true}
      - {at: 2.8, for: 0.02, jump: true}
invariants: {max_penetration: 9}
