description: Moving colliders carry and push
tags: [drill]
duration: 3
gravity: 6
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: deck, box: {size: [7, 0.4, 3]}, position: [0, 0.2, 0], motion: {spin: [20, 0, 0]}}
  - {id: ramp1, ramp: {width: 2.7, length: 2, angle: 45}, rotation: [0, 45, 0], position: [1.1, 0, 1.1], motion: {spin: [-59, 17, 2]}}
invariants: {max_penetration: 9}
actors:
  - id: ally
    position: [0, 0.7, 1.2]
    controller: {type: third_person, mass: 2, friction: 0.3, friction_combine: multiply, move_speed_multiplier: 0.6, jump_power: 4, height: 1.9}
    move_space: actor
    input:
      - {at: 1.2, for: 0.1, jump: true}
  - id: scout
    position: [1.1, 0.4, 1.3]
    controller: {type: third_person, mass: 2, friction: 1, friction_combine: maximum, move_speed_multiplier: 1.5, anim_speed_multiplier: 1.4}
    input:
      - {at: 0, move: [0.15, 0.03]}
      - {at: 0.1, teleport: [1.3, 0.1, 0.1]}
      - {at: 1.3, for: 0.5, jump: true}
      - {at: 1.8, teleport: [-0.8, 0.9, 0.2]}
