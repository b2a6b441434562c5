description: Actors find their way
tags: [drill]
duration: 1
frame_rate: 12
level:
  - {id: floor, box: {size: [70, 1, 16]}, position: [0, -0.5, 0]}
tick_rate: 20
invariants: {max_penetration: 9}
skills:
  jab:
    aim: selected
    max_distance: 6
    execution_time: 0.2
    cooldown: 0.4
    on_hit: [{damage: 60}]
    projectile: {move: to_target}
    obstacle_layers: []
actors:
  - id: hero
    faction: heroes
    position: [0, 0.1, 0]
    controller: {type: simple_motor, radius: 0.4, skin_width: 0.12, min_move_distance: 0.01, jump_duration: 0.15}
    navigate: true
    skills: [jab]
    input:
      - {at: 0, attack: {target: orc, skill: jab}}
  - id: orc
    position: [3.7, 0.08, -4.2]
    controller: {type: simple_motor, height: 2.2, speed: 2, jump_duration: 0.15}
    pivot_height: 1
    move_space: world
    faction: monsters
    input:
      - {at: 0, move: [0.14, 0.48]}
