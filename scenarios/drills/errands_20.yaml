description: Actors find their way
tags: [drill]
duration: 5
seed: 36
frame_rate: 24
level:
  - {id: floor, box: {size: [24, 1, 16]}, position: [0, -0.5, 0]}
tick_rate: 10
invariants: {max_penetration: 9}
actors:
  - id: hero
    faction: heroes
    position: [0, 0.1, 0]
    controller: {type: simple_motor, step_offset: 0.45, min_move_distance: 0, jump_speed: 5}
    navigate: true
    input:
      - {at: 0, move_to: [[-3.5, 0, 1.8], [900, 0, 9]]}
      - {at: 1, set_velocity: [0.1, 1.6, 1.8]}
      - {at: 2.5, for: 0.5, control: false}
