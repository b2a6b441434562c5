description: Moving colliders carry and push
tags: [drill]
duration: 2
tick_rate: 60
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: deck, box: {size: [7, 0.4, 3]}, position: [0, 0.2, 0], motion: {spin: [-22, 46, 20]}}
  - {id: sheet2, mesh: {vertices: [[-3, 0, 0], [3, 0, 0], [0.4, 2, 0.5], [-3, 2.4, 3]], triangles: [[0, 1, 2], [0, 2, 3]], mirror_x: true}, rotation: [0, 90, 0], scale: [0.8, 1.3, -1], motion: {path: {points: [[2.9, 0, 0.2], [1.6, 0, 0.5]], speed: 9}}}
invariants: {max_penetration: 9}
actors:
  - {id: hero, position: [0, 0.48, 0], controller: {type: motor, radius: 0.6, min_move_distance: 0.01, movement: {max_forward_speed: 8, max_sideways_speed: 0, max_backwards_speed: 1, slope_speed_curve: [[-40, 1], [0, 1, 0.03, 0], [50, 0.4]]}}}
  - {id: ally, position: [2.4, 0.45, 0], controller: {type: simple_motor, skin_width: 0.05, min_move_distance: 0.01, speed: 4, jump_speed: 5}, move_response: squared}
