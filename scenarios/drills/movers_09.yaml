description: Moving colliders carry and push
tags: [drill]
duration: 0.5
frame_rate: 120
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: roof2, box: {size: [7.3, 0.2, 4.9]}, rotation: [25, 84, 0], position: [1.7, 2.2, 0.2], scale: [1.4, 0.7, 1.2], motion: {velocity: [-0.8, 0, -0.8]}}
invariants: {max_penetration: 9}
actors:
  - {id: ally, position: [0, 2.6, 0.1], controller: {type: third_person, mass: 2, anim_speed_multiplier: 1.4}, pivot_height: 0.4}
