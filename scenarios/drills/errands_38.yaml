description: Actors find their way
tags: [drill]
duration: 1.5
tick_rate: 20
level:
  - {id: floor, box: {size: [24, 1, 16]}, position: [0, -0.5, 0]}
  - {id: stairs1, stairs: {width: 3, steps: 4, rise: 0.28, run: 0.2}, rotation: [-10, 172, 0], position: [0.4, 0, -3.3]}
  - {id: wall2, box: {size: [5.3, 6, 0.2]}, rotation: [35, 78, 0], position: [5.5, 0, 1.2]}
invariants: {max_penetration: 9}
skills:
  jab:
    aim: selected
    max_distance: 3
    execution_time: 0.2
    cooldown: 0.4
    on_hit: [{damage: 10}]
    projectile: {move: to_target}
    perform_while_moving: true
    hit_height: 15
actors:
  - id: hero
    faction: heroes
    position: [0, 0.1, 0]
    controller: {type: third_person, slope_limit: 30, move_speed_multiplier: 1.5, radius: 0.4}
    navigate: true
    skills: [jab]
    input:
      - {at: 0, attack: {target: orc, skill: jab}}
      - {at: 1, for: 0.5, control: false}
  - id: orc
    position: [5.2, 0, -0.4]
    controller: {type: simple_motor, min_move_distance: 0, speed: 4}
    faction: monsters
    input:
      - {at: 0, move: [0.09, 0.12]}
      - {at: 0.8, for: 0.1, jump: true}
      - {at: 0.9, move: [0.07, 1]}
      - {at: 1, move: [0.39, 0.32]}
      - {at: 1.1, for: 0.1, jump: true}
