description: A walk at the limits of slopes and steps
tags: [drill]
duration: 0.5
frame_rate: 12
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
actors:
  - id: hero
    position: [0, 0.03, 0]
    controller: {type: third_person, move_speed_multiplier: 1.5, radius: 1.2, height: 2.6}
    input:
      - {at: 0, move: [0, -1]}
      - {at: 0.3, for: 0.4, crouch: true}
invariants: {max_penetration: 9}
