description: Moving colliders carry and push
tags: [drill, stock]
duration: 0.5
tick_rate: 60
seed: 45
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
invariants: {max_penetration: 9}
actors:
  - {id: ally, position: [0, 0.7, 1.2], controller: {type: rigidbody, friction: 0.2}, yaw: 174}
queries: stock
