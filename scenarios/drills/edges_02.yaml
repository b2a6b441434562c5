description: A walk at the limits of slopes and steps
tags: [drill]
duration: 1.5
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
actors:
  - id: hero
    position: [0, 0.3, 0]
    controller: {type: third_person, animator: {clips: {walk_right: {speed: 3}}}}
    yaw: 12
    move_space: camera
    input:
      - {at: 0, move: [0, -1]}
      - {at: 0.8, move: [0.66, 0.75]}
      - {at: 0.9, teleport: [1.4, -0.2, 1.8]}
      - {at: 1.4, camera: {yaw: 298, pitch: -18}}
      - {at: 0, camera: {yaw: 20, pitch: 40}}
      - {at: 0, for: 1, crouch: true}
invariants: {max_penetration: 9}
quirks: none
