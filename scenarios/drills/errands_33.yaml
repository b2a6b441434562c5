description: Actors find their way
tags: [drill]
duration: 4
level:
  - {id: floor, box: {size: [24, 1, 24]}, position: [0, -0.5, 0]}
  - {id: ramp1, ramp: {width: 3.9, length: 1, angle: 40}, rotation: [0, 180, 0], position: [0.1, 0, -2.5], motion: {velocity: [-0.7, -0.3, -1.5]}}
  - {id: wall3, box: {size: [6.6, 6, 0.5]}, rotation: [0, 236, 0], position: [-2, 0, -1.3], scale: [-1.2, 1, 0.8]}
  - {id: hill5, heightfield: {heights: [[0.3, 1, 1.1, 0.1, 0.2], [0.5, 0.1, 0.4, 0.4, 0.3], [0.5, 0.3, 0.1, 0.6, 0.1], [0, 0.2, 0.3, 1.1, 0.5]], size: [4.5, 1, 5.9]}, position: [-1.6, -0.1, -3.4]}
tick_rate: 20
invariants: {max_penetration: 9}
skills:
  jab:
    aim: selected
    max_distance: 1.5
    execution_time: 0.2
    cooldown: 0.4
    on_hit: [{damage: 10}]
actors:
  - id: hero
    faction: heroes
    position: [0, 0.1, 0]
    controller: {type: simple_motor, radius: 0.3, height: 1.6, jump_duration: 0.15}
    navigate: true
    skills: [jab]
    input:
      - {at: 0, attack: {target: orc, skill: jab}}
  - id: orc
    position: [1.1, 0, 6.6]
    controller: {type: simple_motor, jump_duration: 0.15}
    faction: monsters
    input:
      - {at: 0, move: [-0.05, -0.5]}
      - {at: 0.3, move: [-0.15, -0.01]}
      - {at: 0.6, move_to: [-2.9, 0, -0.9]}
      - {at: 1.4, for: 0.4, control: false}
      - {at: 1.7, for: 1.5, crouch: true}
      - {at: 2.2, move: [0.8, -0.61]}
      - {at: 2.7, set_velocity: [3.8, 0.5, 0.1]}
      - {at: 3.9, for: 0.02, jump: true}
