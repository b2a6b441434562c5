description: Moving colliders carry and push
tags: [drill]
duration: 3
frame_rate: 35
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: deck, box: {size: [7, 0.4, 3]}, position: [0, 0.2, 0], motion: {spin: [-45, 0, 0]}}
  - {id: ball1, sphere: {radius: 0.6}, motion: {path: {points: [[-2.5, 0.2, 0.6], [0.9, 0.5, 2], [-1.7, 0.2, 1.3]], speed: 9}}}
  - {id: ball2, sphere: {radius: 1}, position: [-1.2, -0.3, 3.2]}
  - {id: rock3, box: {size: [1.5, 1.2, 1.7]}, rotation: [53, 47, 29], position: [1.1, 0, 2.9]}
invariants: {max_penetration: 9}
actors:
  - {id: scout, position: [0, 0.4, -1.2], controller: {type: third_person, mass: 2, friction: 0.3, radius: 0.4, height: 1.9}, pivot_height: 0.4}
  - id: guard
    position: [1.1, 0.7, 1.3]
    controller: {type: third_person, friction: 1, slope_limit: 60, gravity_multiplier: 3, move_speed_multiplier: 0.6, anim_speed_multiplier: 1.4, radius: 0.4}
    yaw: 192
    move_response: squared
    input:
      - {at: 0, move: [-0.98, 0.22]}
      - {at: 0.5, move: [-0.17, 0.47]}
      - {at: 1, move: [-0.44, -0.24]}
      - {at: 1.5, move: [0.11, -0.1]}
      - {at: 2, move: [0.88, -0.48]}
      - {at: 2.3, move: [0.79, 0.61]}
      - {at: 2.8, move: [0.3, 0.95]}
      - {at: 2.9, move: [-0.49, 0.87]}
  - {id: mule, position: [0, 0.4, 1.2], controller: {type: motor, slope_limit: 60, movement: {max_forward_speed: 8, max_sideways_speed: 8, max_backwards_speed: 1, slope_speed_curve: [[-30, 0.7], [30, 1.2]]}, jumping: {base_height: 1.3, extra_height: 0}, use_fixed_update: false, moving_platform: {transfer: perma_locked}}, yaw: 70}
