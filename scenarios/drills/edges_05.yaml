description: A walk at the limits of slopes and steps
tags: [drill]
duration: 0.5
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: ramp, ramp: {width: 8, length: 1, angle: 60}, position: [0, 0, 1]}
actors:
  - id: hero
    position: [0, 0.3, 0]
    controller: {type: third_person, friction: 0.3, friction_combine: multiply, slope_limit: 60, move_speed_multiplier: 1.5, jump_power: 4}
    input:
      - {at: 0, move: [0, 1]}
invariants: {max_penetration: 9}
