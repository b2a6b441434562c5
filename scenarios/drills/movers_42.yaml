description: Moving colliders carry and push
tags: [drill]
duration: 0.5
seed: 47
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: deck, box: {size: [3, 0.4, 3]}, position: [0, 0.2, 0], motion: {velocity: [0, 3, 0], spin: [0, 400, 0]}}
invariants: {max_penetration: 9}
actors:
  - id: ally
    position: [1.1, 0.4, 1.3]
    controller: {type: third_person, gravity_multiplier: 3, anim_speed_multiplier: 1.4}
    move_response: squared
    input:
      - {at: 0, move: [0.51, -0.86]}
