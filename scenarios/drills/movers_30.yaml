description: Moving colliders carry and push
tags: [drill]
duration: 2.5
seed: 84
quirks: [ignores_sliding_switch, hit_height_from_pivot, slow_step_refused, unit_ray, follow_ignores_lock_y, centre_ray_ground, tall_auto_crouch, uphill_glide, dropped_small_moves, downhill_hop]
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: deck, box: {size: [3, 0.4, 7]}, motion: {path: {points: [[0, 0.2, 0], [1.3, 2, -2.3]], speed: 1.5}}}
  - {id: ramp1, ramp: {width: 3.4, length: 0.4, angle: 60}, rotation: [0, 270, 0], position: [-1.8, 0, 0.4], motion: {velocity: [0, 1, 0], spin: [0, 400, 0]}}
  - {id: post2, capsule: {radius: 0.6, height: 4}, position: [1.6, 0, 0.9], scale: [0.8, 1.3, -1], motion: {velocity: [0, 3, 0], spin: [-45, 0, 0]}}
  - {id: hill3, heightfield: {heights: [[1, 0.2, 0.4, 0.8], [0.4, 1, 0.5, 0.1], [0.3, 0.8, 0.4, 0.5], [0.6, 0.4, 0.4, 1.2]], size: [5.1, 1, 4.1], unity_diagonals: true}, position: [-3.3, -0.1, -0.5], scale: [1.4, 0.7, 1.2]}
invariants: {max_penetration: 9}
actors:
  - {id: hero, position: [0, 0.8, 0], controller: {type: motor, min_move_distance: 0.01, movement: {max_forward_speed: 1.5, max_sideways_speed: 2, max_backwards_speed: 1.5}}}
  - {id: mule, position: [1.1, 0.7, 1.3], controller: {type: rigidbody, drag: 0.5, use_gravity: true}}
