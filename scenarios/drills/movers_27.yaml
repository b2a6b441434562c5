description: Moving colliders carry and push
tags: [drill]
duration: 1
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: deck, box: {size: [3, 0.4, 3]}, motion: {path: {points: [[0, 0.2, 0], [-1.7, 0.2, 0.6], [-0.1, 0.2, 1.1]], speed: 3, mode: once}}}
  - {id: roof2, box: {size: [7.3, 0.2, 6.3]}, rotation: [25, 262, 0], position: [-2.4, 3.2, -0.3], motion: {spin: [0, -140, 0]}}
invariants: {max_penetration: 9}
actors:
  - {id: hero, position: [0, 0.4, 0], controller: {type: third_person, jump_power: 4}}
  - id: ally
    position: [1.2, 0.4, 0]
    controller: {type: rigidbody, drag: 0.5}
    yaw: 235
    pivot_height: 0.4
    move_space: world
    input:
      - {at: 0, set_velocity: [-1.3, 0.1, -3.8]}
  - {id: scout, position: [0, 0.4, -1.2], controller: {type: third_person, height: 1.9}, yaw: 153, move_space: world}
