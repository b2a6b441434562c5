description: A walk at the limits of slopes and steps
tags: [drill]
duration: 0.5
frame_rate: 24
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: ramp6, ramp: {width: 3.9, length: 3, angle: 60}, rotation: [0, 138, 0], position: [1.5, 0, -1.6], scale: [0.8, 1.3, -1]}
  - {id: wall7, box: {size: [4.6, 6, 0.5]}, rotation: [0, 0, 0], position: [0.7, 0, 1.5], scale: [1.4, 0.7, 1.2]}
invariants: {max_penetration: 9}
actors:
  - id: hero
    position: [0, 0.03, 0]
    controller: {type: simple_motor, radius: 1.6, skin_width: 0.12, step_offset: 0, min_move_distance: 0, height: 5}
    move_space: actor
    input:
      - {at: 0, move: [0.98, 0.2]}
