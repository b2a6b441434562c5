description: Moving colliders carry and push
tags: [drill]
duration: 1.5
seed: 89
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: ramp1, ramp: {width: 4.6, length: 0.4, angle: 30}, rotation: [0, 50, 0], motion: {path: {points: [[2.1, 0, 1.7], [-1.5, 0, 0.8], [2.1, 0, -0.6]], speed: 1.5, wait: 0.3, mode: once}}}
invariants: {max_penetration: 9}
actors:
  - id: scout
    position: [1.2, 0, 0]
    controller: {type: third_person, slope_limit: 60}
    yaw: 23
    input:
      - {at: 0, move: [-0.48, 0.88]}
      - {at: 0.1, for: 0.5, jump: true}
      - {at: 0.6, move: [0.37, -0.34]}
      - {at: 1.4, move: [0.95, 0.32]}
