description: Moving colliders carry and push
tags: [drill]
duration: 1
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: deck, box: {size: [7, 0.4, 7]}, motion: {path: {points: [[0, 0.2, 0], [0.7, 1.2, 2]], speed: 1.5, wait: 0.3}}}
  - {id: wall2, box: {size: [3.1, 6, 0.5]}, rotation: [-25, 0, 0], position: [2, 0, 2.8], friction: 0.2}
invariants: {max_penetration: 9}
actors:
  - {id: hero, position: [0, 0.4, 0], controller: {type: motor, step_offset: 0, slope_limit: 90, movement: {max_forward_speed: 3, max_sideways_speed: 0, max_backwards_speed: 0}}, yaw: 337}
