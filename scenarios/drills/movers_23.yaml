description: Moving colliders carry and push
tags: [drill, stock]
duration: 1.5
seed: 84
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: wall2, box: {size: [4.2, 6, 0.2]}, rotation: [35, 270, 0], position: [-2.3, 0, 0], motion: {velocity: [0, 3, 0], spin: [0, 50, 0]}}
invariants: {max_penetration: 9}
actors:
  - {id: hero, position: [0, 0, 0], controller: {type: third_person, mass: 2, friction: 0.3, gravity_multiplier: 3}, yaw: 0}
queries: stock
