description: Actors find their way
tags: [drill]
duration: 1
tick_rate: 10
level:
  - {id: floor, box: {size: [24, 1, 16]}, position: [0, -0.5, 0]}
  - {id: wall1, box: {size: [6.2, 6, 0.5]}, rotation: [0, 210, 0], position: [-4.3, 0, -3.7], scale: 1.3}
invariants: {max_penetration: 9}
actors:
  - id: hero
    faction: heroes
    position: [0, 0.1, 0]
    controller: {type: simple_motor, skin_width: 0.12, min_move_distance: 0, jump_speed: 5, jump_duration: 0.15}
    navigate: true
    input:
      - {at: 0, move_to: [-3.4, 0, -4.1]}
