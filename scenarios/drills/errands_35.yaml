description: Actors find their way
tags: [drill]
duration: 0.5
level:
  - {id: floor, box: {size: [24, 1, 16]}, position: [0, -0.5, 0]}
tick_rate: 20
invariants: {max_penetration: 9}
actors:
  - id: hero
    faction: heroes
    position: [0, 0.1, 0]
    controller: {type: motor, height: 2.2, skin_width: 0.02, step_offset: 0, min_move_distance: 0, movement: {max_forward_speed: 5, max_sideways_speed: 5, max_backwards_speed: 5, gravity: 25}, moving_platform: {transfer: init_transfer}}
    navigate: true
    input:
      - {at: 0, move_to: [60, 0, 9]}
