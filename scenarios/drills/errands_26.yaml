description: Actors find their way
tags: [drill]
duration: 0.5
level:
  - {id: floor, box: {size: [70, 1, 16]}, position: [0, -0.5, 0]}
  - {id: ramp1, ramp: {width: 3.9, length: 2, angle: 45}, rotation: [0, 253, 0], position: [-4.5, 0, -1.4], scale: [0.8, 1.3, -1], trigger: true}
tick_rate: 10
invariants: {max_penetration: 9}
actors:
  - id: hero
    faction: heroes
    position: [0, 0.1, 0]
    controller: {type: simple_motor, height: 1.6, min_move_distance: 0.01, jump_duration: 0.15}
    navigate: false
    input:
      - {at: 0, move_to: ramp1}
