description: Actors find their way
tags: [drill]
duration: 0.5
level:
  - {id: floor, box: {size: [16, 1, 16]}, position: [0, -0.5, 0]}
tick_rate: 10
invariants: {max_penetration: 9}
actors:
  - id: hero
    faction: heroes
    position: [0, 0.1, 0]
    controller: {type: motor, step_offset: 0, slope_limit: 60, movement: {max_forward_speed: 5, max_sideways_speed: 5, max_backwards_speed: 5, slope_speed_curve: [[-60, 1], [-20, 1, 0, 0.02], [10, 1], [70, 0.2]]}, use_fixed_update: false}
    navigate: true
    input:
      - {at: 0, move_to: orc}
  - {id: orc, position: [2, 0, -3.5], faction: monsters}
