description: Moving colliders carry and push
tags: [drill]
duration: 2
tick_rate: 30
frame_rate: 35
gravity: 6
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
invariants: {max_penetration: 9}
actors:
  - id: ally
    position: [1.1, 0, 1.3]
    controller: {type: third_person, slope_limit: 60, jump_power: 4}
    input:
      - {at: 0, move: [-0.05, -1]}
      - {at: 0.3, move: [-0.18, 0.47]}
      - {at: 1.1, set_velocity: [-2.4, 3.6, -5.8]}
