description: Moving colliders carry and push
tags: [drill, stock]
duration: 1
seed: 12
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: kerb1, box: {size: [4.7, 0.7, 0.7]}, rotation: [0, 360, 0], position: [-0.2, 0, 2.1], motion: {spin: [0, -140, 0]}}
invariants: {max_penetration: 9}
actors:
  - {id: ally, position: [1.2, 0.4, 0], controller: {type: motor, height: 0.9, min_move_distance: 0.01, movement: {max_forward_speed: 8, max_sideways_speed: 8, max_backwards_speed: 8, slope_speed_curve: [[-60, 1], [-20, 1, 0, 0.02], [10, 1], [70, 0.2]]}}, pivot_height: 0.4}
queries: stock
