description: Moving colliders carry and push
tags: [drill]
duration: 1
frame_rate: 75
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: sheet2, mesh: {vertices: [[-3, 0, 0], [3, 0, 0], [-0.9, 0.8, 1.5], [-3, 1.1, 3]], triangles: [[0, 1, 2], [0, 2, 3]], one_sided: true, mirror_x: true}, rotation: [0, 90, 0], position: [1.9, 0, 0.5], friction: 0.9, motion: {velocity: [0, -2, 0], spin: [59, 46, 21]}}
invariants: {max_penetration: 9}
actors:
  - {id: scout, position: [2.4, 0.05, 0], controller: {type: motor, skin_width: 0.05, min_move_distance: 0, movement: {max_forward_speed: 5, max_sideways_speed: 2, max_backwards_speed: 5, gravity: 16, max_air_acceleration: 7, slope_speed_curve: [[-30, 0.7], [30, 1.2]]}, use_fixed_update: false, moving_platform: {transfer: perma_locked}}}
  - id: guard
    position: [0, 0, -1.2]
    controller: {type: rigidbody, mass: 3}
    input:
      - {at: 0, set_velocity: [3.8, 2.4, 0.9]}
      - {at: 0.6, set_velocity: [3.6, 2.7, -3.6]}
