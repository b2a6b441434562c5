description: Actors find their way
tags: [drill]
duration: 0.5
level:
  - {id: floor, box: {size: [70, 1, 16]}, position: [0, -0.5, 0]}
tick_rate: 20
invariants: {max_penetration: 9}
actors:
  - id: hero
    faction: heroes
    position: [0, 0.1, 0]
    controller: {type: character}
    navigate: true
    input:
      - {at: 0, move_to: [2.4, 2, -2.5]}
