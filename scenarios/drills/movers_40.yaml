description: Moving colliders carry and push
tags: [drill]
duration: 2.5
seed: 77
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: deck, box: {size: [3, 0.4, 7]}, motion: {path: {points: [[0, 0.2, 0], [-0.6, 0.9, -2.4]], speed: 1.5, wait: 0.3, mode: once}}}
  - {id: wall1, box: {size: [3.5, 6, 0.2]}, rotation: [0, 210, 0], position: [0.7, 0, -2.6], scale: [0.8, 1.3, -1], motion: {spin: [20, 0, 0]}}
  - {id: slope4, heightfield: {heights: [[0, 0], [0.2, 0.2], [0.4, 0.4], [0.6, 0.6], [0.8, 0.8], [1, 1], [1.2, 1.2], [1.4, 1.4], [1.6, 1.6]], size: [5, 1, 0.8]}, rotation: [0, 0, 0], position: [0.1, 0, 3.1], scale: [0.8, 1.3, -1], friction: 0.2}
invariants: {max_penetration: 9}
actors:
  - id: hero
    position: [0, 0.48, 0]
    controller: {type: motor, slope_limit: 60, movement: {max_forward_speed: 5, max_sideways_speed: 5, max_backwards_speed: 5}}
    pivot_height: 1
    input:
      - {at: 0, move: [-0.26, -0.97]}
      - {at: 0.8, move: [0.12, -0.49]}
      - {at: 1.6, move: [0.01, 1]}
      - {at: 1.7, for: 0.5, jump: true}
