description: Moving colliders carry and push
tags: [drill]
duration: 2.5
seed: 17
quirks: [slow_step_refused, muzzle_past_wall, dropped_small_moves, tall_auto_crouch]
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: deck, box: {size: [7, 0.4, 7]}, position: [0, 0.2, 0], motion: {spin: [-40, -14, 58]}}
invariants: {max_penetration: 9}
actors:
  - {id: hero, position: [0, 0.7, 0], controller: {type: rigidbody, drag: 2, friction: 0.2, use_gravity: true}, pivot_height: 1}
  - id: ally
    position: [0, 2.6, 0.1]
    controller: {type: third_person, gravity_multiplier: 1.5, jump_power: 4, radius: 0.4}
    yaw: 340
    input:
      - {at: 0, move: [0.96, 0.27]}
      - {at: 0.3, move: [0.54, -0.84]}
      - {at: 0.4, for: 0.02, jump: true}
      - {at: 1.6, move: [0, 0]}
      - {at: 1.9, camera: {yaw: 349, pitch: 4}}
      - {at: 2.4, move: [0.55, -0.84]}
  - id: scout
    position: [1.1, 0.7, 1.3]
    controller: {type: third_person, friction_combine: average, gravity_multiplier: 3, move_speed_multiplier: 1.5, anim_speed_multiplier: 1.4}
    pivot_height: 0.4
    input:
      - {at: 0, move: [0.41, -0.91]}
      - {at: 0.5, for: 1.5, crouch: true}
      - {at: 1.3, move: [0.77, -0.64]}
