description: Moving colliders carry and push
tags: [drill]
duration: 1
tick_rate: 30
frame_rate: 35
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: stairs1, stairs: {width: 3, steps: 5, rise: 0.3, run: 0.7}, rotation: [-10, 83, 0], motion: {path: {points: [[1.7, 0, 0.2], [-0.9, 1, 2.3], [1.8, 1.7, 1]], speed: 9, wait: 0.3, mode: loop}}}
invariants: {max_penetration: 9}
actors:
  - {id: hero, position: [0, 0.02, 0], controller: {type: motor, skin_width: 0.02, step_offset: 0.15, movement: {max_forward_speed: 3, max_sideways_speed: 0, max_backwards_speed: 0}, jumping: {base_height: 0.7, extra_height: 0}, use_fixed_update: false, moving_platform: {enabled: false}}, pivot_height: 0.4}
  - id: ally
    position: [1.2, 0, 0]
    controller: {type: third_person, mass: 2, move_speed_multiplier: 0.6}
    move_response: squared
    input:
      - {at: 0, move: [0.04, -0.5]}
      - {at: 0.8, for: 0.1, jump: true}
  - id: scout
    position: [0, 0, -1.2]
    controller: {type: third_person, mass: 2, friction_combine: multiply, anim_speed_multiplier: 1.4}
    move_response: squared
    input:
      - {at: 0, move: [0.89, -0.45]}
      - {at: 0.8, for: 0.1, jump: true}
      - {at: 0.9, move: [0.67, -0.74]}
  - id: mule
    position: [-1.2, 0.3, 0]
    controller: {type: rigidbody, drag: 2, use_gravity: false}
    input:
      - {at: 0, set_velocity: [-3.1, 3.4, 4.1]}
      - {at: 0.9, set_velocity: [-4.8, 2.4, 2.9]}
