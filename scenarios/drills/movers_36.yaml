description: Moving colliders carry and push
tags: [drill]
duration: 1
tick_rate: 30
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: deck, box: {size: [7, 0.4, 7]}, position: [0, 0.2, 0], motion: {velocity: [0, 0, 0], spin: [0, -140, 0]}}
  - {id: sheet1, mesh: {vertices: [[-3, 0, 0], [3, 0, 0], [-0.6, 2.3, 1.7], [-3, 2.7, 3]], triangles: [[1, 0, 2], [2, 0, 3]]}, rotation: [0, 214, 0], position: [-0.9, 0, -1.3], motion: {velocity: [-0.5, 1, 1.8], spin: [43, -25, 35]}}
invariants: {max_penetration: 9}
actors:
  - id: hero
    position: [0, 0.8, 0]
    controller: {type: motor, skin_width: 0.02, movement: {max_forward_speed: 3, max_sideways_speed: 2, max_backwards_speed: 0, max_fall_speed: 4, max_air_acceleration: 7}, use_fixed_update: false}
    move_response: squared
    input:
      - {at: 0, move: [0.04, -0.15]}
      - {at: 0.8, move: [0.72, 0.69]}
