description: Actors find their way
tags: [drill]
duration: 4
level:
  - {id: floor, box: {size: [16, 1, 24]}, position: [0, -0.5, 0]}
  - {id: roof3, box: {size: [7.2, 0.2, 7.7]}, rotation: [-15, 180, 0], position: [1.5, 3.2, -2.4]}
tick_rate: 20
invariants: {max_penetration: 9}
objects:
  - {id: flag, position: [-4.2, 0.1, -4.8]}
actors:
  - id: hero
    faction: heroes
    position: [0, 0.1, 0]
    controller: {type: simple_motor, speed: 2, jump_duration: 0.15}
    navigate: true
    input:
      - {at: 0, move_to: flag}
      - {at: 1, teleport: [1.1, 0.1, -1.1]}
      - {at: 2.5, for: 0.5, control: false}
