description: Moving colliders carry and push
tags: [drill]
duration: 0.5
seed: 60
gravity: 6
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
invariants: {max_penetration: 9}
actors:
  - {id: mule, position: [-1.2, 0.3, 0], controller: {type: rigidbody, drag: 0.5, mass: 3}, move_response: squared}
