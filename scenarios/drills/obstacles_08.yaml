description: A walk among obstacles
tags: [drill]
duration: 3
tick_rate: 30
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: stairs2, stairs: {width: 3, steps: 3, rise: 0.3, run: 0.35}, rotation: [12, 0, 0], position: [0.1, 0, 1.6]}
  - {id: rock3, box: {size: [1.5, 1.8, 1.1]}, rotation: [77, 61, 44], position: [-0.2, 0, 0]}
  - {id: ramp5, ramp: {width: 2.2, length: 2, angle: 45}, rotation: [0, 270, 0], position: [-0.4, 0, -0.2]}
invariants: {max_penetration: 9}
actors:
  - id: hero
    position: [0, 0, 0]
    controller: {type: rigidbody, drag: 2, mass: 3}
    pivot_height: 1
    input:
      - {at: 0, set_velocity: [-3.8, 3.2, 4.8]}
      - {at: 0.6, set_velocity: [-0.5, 0.7, 0.3]}
      - {at: 2.1, set_velocity: [-2.6, 1.2, -5.1]}
      - {at: 2.5, set_velocity: [-0.6, 0.5, 4.4]}
