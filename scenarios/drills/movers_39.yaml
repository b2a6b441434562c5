description: Moving colliders carry and push
tags: [drill]
duration: 0.5
tick_rate: 60
frame_rate: 120
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: roof1, box: {size: [4.1, 0.2, 7.9]}, rotation: [-15, 180, 0], position: [-1.9, 1.3, -2.2], motion: {spin: [0, 50, 0]}}
invariants: {max_penetration: 9}
actors:
  - id: guard
    position: [0, 0.3, -1.2]
    controller: {type: rigidbody, mass: 3}
    yaw: 144
    move_space: actor
    input:
      - {at: 0, set_velocity: [-0.4, 2.8, 2.1]}
