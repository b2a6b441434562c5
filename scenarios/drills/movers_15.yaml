description: Moving colliders carry and push
tags: [drill]
duration: 3
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: deck, box: {size: [7, 0.4, 3]}, position: [0, 0.2, 0], motion: {velocity: [0, 0, 0], spin: [-45, 0, 0]}}
  - {id: roof1, box: {size: [7.2, 0.2, 5.6]}, rotation: [0, 335, 0], motion: {path: {points: [[-0.6, 2.7, 1.4], [0.5, 3.6, 0.6], [-2.1, 4.2, -0.7]], speed: 1.5}}}
  - {id: ball2, sphere: {radius: 1}, position: [1.3, 1.5, 0.8], motion: {spin: [38, -14, 9]}}
  - {id: kerb3, box: {size: [3.3, 0.9, 1.8]}, rotation: [-20, 76, 0], position: [2.8, 0, 0.7], friction: 0}
invariants: {max_penetration: 9}
actors:
  - id: mule
    position: [2.4, 0.7, 0]
    controller: {type: rigidbody, drag: 2}
    input:
      - {at: 0, set_velocity: [-5.8, 3, -2.5]}
      - {at: 1.1, set_velocity: [5.6, 2.3, -0.3]}
