description: Actors find their way
tags: [drill]
duration: 1.5
level:
  - {id: floor, box: {size: [70, 1, 24]}, position: [0, -0.5, 0]}
tick_rate: 10
invariants: {max_penetration: 9}
actors:
  - id: hero
    faction: heroes
    position: [0, 0.1, 0]
    controller: {type: motor, radius: 0.3, min_move_distance: 0, movement: {max_forward_speed: 5, max_sideways_speed: 5, max_backwards_speed: 5, gravity: 16, max_fall_speed: 4, max_air_acceleration: 7}, jumping: {base_height: 0.7, extra_height: 0, perp_amount: 0.6}}
    navigate: true
    input:
      - {at: 0, move_to: [0, 0, -3.4]}
