description: Moving colliders carry and push
tags: [drill]
duration: 0.5
tick_rate: 20
gravity: 6
quirks: [unit_ray, selects_when_refused, overhead_camera_stalls, held_jump_repeats]
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: deck, box: {size: [7, 0.4, 7]}, position: [0, 0.2, 0], motion: {velocity: [0, 0, 0], spin: [0, -140, 0]}}
  - {id: roof1, box: {size: [6.9, 0.2, 3.1]}, rotation: [-15, 244, 0], position: [-2.5, 1.6, -1.2], motion: {velocity: [10, 0, 4.8], spin: [0, 400, 0]}}
invariants: {max_penetration: 9}
actors:
  - {id: hero, position: [0, 0.48, 0], controller: {type: simple_motor, height: 0.9, min_move_distance: 0.01, speed: 2, jump_speed: 5, jump_duration: 0.15}}
