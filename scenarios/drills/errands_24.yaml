description: Actors find their way
tags: [drill]
duration: 3
level:
  - {id: floor, box: {size: [16, 1, 16]}, position: [0, -0.5, 0]}
  - {id: stairs1, stairs: {width: 3, steps: 5, rise: 0.33, run: 0.35}, rotation: [12, 246, 0], position: [-3.1, 0, -1.3], enabled: false, motion: {spin: [0, -140, 0]}}
  - {id: ramp3, ramp: {width: 3.7, length: 3, angle: 45}, rotation: [0, 177, 0], position: [0.2, 0, -3.2]}
tick_rate: 10
invariants: {max_penetration: 9}
objects:
  - {id: flag, position: [-2.5, 0.5, 1.1], parent: stairs1}
actors:
  - id: hero
    faction: heroes
    position: [0, 0.1, 0]
    controller: {type: motor, movement: {max_forward_speed: 5, max_sideways_speed: 5, max_backwards_speed: 5}, use_fixed_update: false}
    navigate: true
    input:
      - {at: 0, move_to: [-3.8, 9, 0.5]}
      - {at: 1.5, move_to: flag}
