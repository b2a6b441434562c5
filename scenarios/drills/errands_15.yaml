description: Actors find their way
tags: [drill]
duration: 1
level:
  - {id: floor, box: {size: [70, 1, 16]}, position: [0, -0.5, 0]}
tick_rate: 20
invariants: {max_penetration: 9}
actors:
  - id: hero
    faction: heroes
    position: [0, 0.1, 0]
    controller: {type: motor, slope_limit: 30, min_move_distance: 0.01, movement: {max_forward_speed: 5, max_sideways_speed: 5, max_backwards_speed: 5, gravity: 25, max_fall_speed: 4}, use_fixed_update: false, sliding: {speed: 5}}
    navigate: true
    input:
      - {at: 0, move_to: [0.1, 2, -3.6]}
