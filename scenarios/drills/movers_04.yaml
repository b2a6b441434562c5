description: Moving colliders carry and push
tags: [drill]
duration: 2
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: deck, box: {size: [7, 0.4, 3]}, position: [0, 0.2, 0], motion: {velocity: [0, 1, 0]}}
  - {id: wall1, box: {size: [6, 6, 0.5]}, rotation: [0, 230, 0], position: [-0.7, 0, -1.9], motion: {spin: [50, -7, 33]}}
invariants: {max_penetration: 9}
actors:
  - id: hero
    position: [0, 0.48, 0]
    controller: {type: motor, height: 2.2, movement: {max_forward_speed: 5, max_sideways_speed: 5, max_backwards_speed: 5, gravity: 25, max_fall_speed: 4, slope_speed_curve: [[-40, 1], [0, 1, 0.03, 0], [50, 0.4]]}, jumping: {base_height: 0.7, extra_height: 0}, use_fixed_update: false, moving_platform: {transfer: none}}
    input:
      - {at: 0, move: [0, 0]}
      - {at: 1.2, move: [0.48, -0.13]}
