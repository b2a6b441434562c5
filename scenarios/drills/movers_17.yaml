description: Moving colliders carry and push
tags: [drill]
duration: 1.5
gravity: 6
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: stairs1, stairs: {width: 3, steps: 3, rise: 0.3, run: 0.2}, rotation: [0, 156, 0], position: [0.7, 0, -1.5], motion: {velocity: [-0.3, 0, 0.8], spin: [0, -140, 0]}}
invariants: {max_penetration: 9}
actors:
  - id: hero
    position: [0, 0, 0]
    controller: {type: third_person, friction: 0.3, gravity_multiplier: 3}
    move_space: actor
    input:
      - {at: 0, move: [-0.85, -0.52]}
      - {at: 1.2, for: 0.5, jump: true}
  - {id: ally, position: [0, 0, -1.2], controller: {type: rigidbody, friction: 0.2, use_gravity: true}}
  - {id: guard, position: [-1.2, 0, 0], controller: {type: motor, min_move_distance: 0.01, movement: {max_forward_speed: 3, max_sideways_speed: 0, max_backwards_speed: 3, max_air_acceleration: 7}, use_fixed_update: false, moving_platform: {transfer: none}}}
  - {id: mule, position: [1.2, 0, 0], controller: {type: third_person, friction_combine: maximum, anim_speed_multiplier: 1.4, jump_power: 4, height: 1.9}}
