description: A walk at the limits of slopes and steps
tags: [drill]
duration: 1
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: log, capsule: {radius: 0.3, height: 4}, rotation: [0, 0, 90]}
actors:
  - id: hero
    position: [0, 0.08, -1.5]
    controller: {type: third_person, friction_combine: maximum, slope_limit: 60}
    move_space: actor
    input:
      - {at: 0, move: [0, 1]}
      - {at: 0.3, move: [0, 0.3]}
      - {at: 0.4, for: 0.1, jump: true}
      - {at: 0.7, move: [0, -0.3]}
invariants: {max_penetration: 9}
