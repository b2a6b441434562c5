description: Actors find their way
tags: [drill]
duration: 1.5
level:
  - {id: floor, box: {size: [70, 1, 24]}, position: [0, -0.5, 0]}
tick_rate: 20
invariants: {max_penetration: 9}
actors:
  - id: hero
    faction: heroes
    position: [0, 0.1, 0]
    controller: {type: third_person, radius: 0.4}
    navigate: false
    input:
      - {at: 0, move_to: orc}
  - id: orc
    position: [-0.1, 0.05, -6]
    controller: {type: simple_motor, radius: 0.6, skin_width: 0.05, step_offset: 0, speed: 2, jump_speed: 5}
    pivot_height: 1
    faction: monsters
    input:
      - {at: 0, move: [-0.13, 0.07]}
      - {at: 1.2, for: 0.5, jump: true}
