description: Moving colliders carry and push
tags: [drill]
duration: 1.5
frame_rate: 75
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
invariants: {max_penetration: 9}
actors:
  - {id: guard, position: [0, 0.4, 1.2], controller: {type: third_person, gravity_multiplier: 3, jump_power: 4}}
