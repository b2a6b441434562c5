description: A walk at the limits of slopes and steps
tags: [drill]
duration: 0.5
tick_rate: 30
frame_rate: 35
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
invariants: {max_penetration: 9}
actors:
  - {id: twin, position: [9, 0, 9], controller: {type: third_person}, pivot_height: 0.3}
  - id: hero
    position: [0, 0, 0]
    controller: {type: third_person}
    move_space: world
    input:
      - {at: 0, move: [0, 1]}
      - {at: 0, camera: {yaw: 20, pitch: 40}}
      - {at: 0, for: 0.3, crouch: true}
quirks: original
