description: Actors find their way
tags: [drill]
duration: 1.5
seed: 53
frame_rate: 12
level:
  - {id: floor, box: {size: [16, 1, 16]}, position: [0, -0.5, 0]}
  - {id: ramp1, ramp: {width: 2.8, length: 0.15, angle: 30}, rotation: [0, 180, 0], position: [3.3, 0, -5], enabled: false}
  - {id: wall2, box: {size: [2.8, 6, 0.2]}, rotation: [-25, 258, 0], position: [-3.8, 0, -0.8]}
  - {id: roof3, box: {size: [4.5, 0.2, 3.8]}, rotation: [0, 335, 0], position: [-2, 1.6, 4.2]}
  - {id: wall4, box: {size: [5.8, 6, 0.5]}, rotation: [15, 390, 0], position: [-1.6, 0, 4.9]}
tick_rate: 10
invariants: {max_penetration: 9}
objects:
  - {id: flag, position: [-6.2, 0.1, 1.3], parent: ramp1}
skills:
  jab:
    aim: selected
    max_distance: 6
    execution_time: 0.2
    cooldown: 0.4
    on_hit: [{damage: 10}]
    perform_while_moving: true
actors:
  - id: hero
    faction: heroes
    position: [0, 0.1, 0]
    controller: {type: simple_motor, radius: 0.4, slope_limit: 50, jump_speed: 5, jump_duration: 0.15}
    navigate: true
    skills: [jab]
    input:
      - {at: 0, move_to: [wall2, [900, 0, 9]]}
