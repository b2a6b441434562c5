description: Actors find their way
tags: [drill]
duration: 0.5
frame_rate: 75
gravity: 6
level:
  - {id: floor, box: {size: [16, 1, 16]}, position: [0, -0.5, 0]}
  - {id: shelf3, box: {size: [4, 0.1, 1.5]}, rotation: [-15, 90, 0], position: [1.4, 0.89, -0.7], scale: [-1.2, 1, 0.8]}
tick_rate: 20
invariants: {max_penetration: 9}
actors:
  - id: hero
    faction: heroes
    position: [0, 0.1, 0]
    controller: {type: third_person, mass: 2, friction_combine: maximum, move_speed_multiplier: 1.5}
    navigate: true
    input:
      - {at: 0, move_to: [15, 0, 9]}
