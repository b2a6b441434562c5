description: Actors find their way
tags: [drill]
duration: 0.5
level:
  - {id: floor, box: {size: [70, 1, 24]}, position: [0, -0.5, 0]}
  - {id: ball3, sphere: {radius: 1.2}, position: [4.8, -0.3, 2.6]}
tick_rate: 20
invariants: {max_penetration: 9}
actors:
  - id: hero
    faction: heroes
    position: [0, 0.1, 0]
    controller: {type: simple_motor, radius: 0.3, skin_width: 0.05, jump_duration: 0.15}
    navigate: true
    input:
      - {at: 0, move_to: ball3}
