description: Moving colliders carry and push
tags: [drill]
duration: 0.5
tick_rate: 30
gravity: 6
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: wall1, box: {size: [3.9, 6, 0.5]}, rotation: [35, 120, 0], position: [0.9, 0, -1.7], motion: {velocity: [-3.6, 0, 2.5], spin: [20, 0, 0]}}
invariants: {max_penetration: 9}
actors:
  - id: hero
    position: [0, 0, 0]
    controller: {type: third_person, gravity_multiplier: 1.5, anim_speed_multiplier: 1.4, radius: 0.4, height: 1.9}
    move_space: actor
    input:
      - {at: 0, move: [0.96, -0.29]}
  - {id: ally, position: [0, 0.08, 1.2], controller: {type: motor, step_offset: 0, movement: {max_forward_speed: 3, max_sideways_speed: 3, max_backwards_speed: 3, max_air_acceleration: 7, slope_speed_curve: [[-40, 1], [0, 1, 0.03, 0], [50, 0.4]]}, jumping: {base_height: 0.4, extra_height: 0, perp_amount: 0.6}, moving_platform: {transfer: perma_locked}}}
  - id: guard
    position: [1.2, -0.2, 0]
    controller: {type: motor, slope_limit: 50, movement: {max_forward_speed: 3, max_sideways_speed: 3, max_backwards_speed: 3, gravity: 16}, use_fixed_update: false}
    input:
      - {at: 0, move: [-0.9, 0.44]}
