description: Moving colliders carry and push
tags: [drill]
duration: 0.5
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
invariants: {max_penetration: 9}
actors:
  - id: hero
    position: [0, 0.4, 0]
    controller: {type: motor, height: 2.2, slope_limit: 50, movement: {max_forward_speed: 5, max_sideways_speed: 5, max_backwards_speed: 5, max_air_acceleration: 7}, jumping: {base_height: 0.7, extra_height: 0.8}, use_fixed_update: false}
    move_space: actor
    input:
      - {at: 0, move: [-0.15, 0.03]}
      - {at: 0.3, move: [-0.97, -0.25]}
  - id: ally
    position: [2.4, 0.4, 0]
    controller: {type: motor, height: 2.2, movement: {max_forward_speed: 5, max_sideways_speed: 5, max_backwards_speed: 1, gravity: 25, max_air_acceleration: 7, slope_speed_curve: [[-30, 0.7], [30, 1.2]]}, use_fixed_update: false, sliding: {enabled: false}}
    yaw: 347
    move_space: world
    input:
      - {at: 0, move: [-0.8, -0.6]}
      - {at: 0.1, for: 0.5, jump: true}
      - {at: 0.4, move: [-0.48, -0.13]}
  - {id: scout, position: [0, 2.63, 0.1], controller: {type: simple_motor, jump_speed: 5}}
