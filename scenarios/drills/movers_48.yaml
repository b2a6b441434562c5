description: Moving colliders carry and push
tags: [drill]
duration: 0.5
frame_rate: 75
gravity: 6
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
invariants: {max_penetration: 9}
actors:
  - id: hero
    position: [0, 0.7, 0]
    controller: {type: third_person, friction_combine: multiply, anim_speed_multiplier: 1.4}
    pivot_height: 0.4
    move_space: actor
    input:
      - {at: 0, move: [0.12, 0.09]}
