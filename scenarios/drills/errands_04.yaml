description: Actors find their way
tags: [drill]
duration: 0.5
frame_rate: 24
level:
  - {id: floor, box: {size: [24, 1, 16]}, position: [0, -0.5, 0]}
  - {id: roof1, box: {size: [6.4, 0.2, 6.6]}, rotation: [6, 250, 0], position: [-2.7, 1.6, -1]}
tick_rate: 10
invariants: {max_penetration: 9}
skills:
  jab:
    aim: selected
    max_distance: 6
    execution_time: 0.2
    cooldown: 0.4
    on_hit: [{damage: 10}]
    projectile: {move: to_target}
    hit_height: 15
    obstacle_layers: []
actors:
  - id: hero
    faction: heroes
    position: [0, 0.1, 0]
    controller: {type: simple_motor, radius: 0.6, skin_width: 0.05, step_offset: 0.15, slope_limit: 30, jump_duration: 0.15}
    navigate: true
    skills: [jab]
    input:
      - {at: 0, attack: {target: orc, skill: jab}}
  - id: orc
    position: [3.7, 0.4, -3.7]
    controller: {type: simple_motor, skin_width: 0.12, slope_limit: 60, jump_duration: 0.15}
    yaw: 343
    faction: monsters
    input:
      - {at: 0, move: [0.5, -0.01]}
