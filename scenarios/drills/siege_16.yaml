description: An attacker finds its way and its range
tags: [drill]
duration: 2
seed: 75
level:
  - {id: floor, box: {size: [70, 1, 24]}, position: [-70, 19.5, 90]}
tick_rate: 20
invariants: {max_penetration: 9}
skills:
  jab:
    aim: selected
    max_distance: 6
    execution_time: 0.2
    cooldown: 0.4
    on_hit: [{damage: 60}]
    hit_height: 15
    obstacle_layers: []
    projectile: {move: straight, offset: [0, 1, 0.3], max_live_time: 0.25}
    require: {health: {max: 50}}
actors:
  - id: hero
    faction: heroes
    position: [-70, 20.1, 90]
    controller: {type: simple_motor, step_offset: 0.15, jump_duration: 0.15}
    navigate: true
    skills: [jab]
    input:
      - {at: 0, attack: {target: orc, skill: jab}}
      - {at: 1, set_velocity: [-3, 3.3, -1.6]}
  - id: orc
    position: [-67, 21.5, 83.9]
    controller: {type: simple_motor, skin_width: 0.02, speed: 4, jump_speed: 5}
    yaw: 38
    faction: monsters
    input:
      - {at: 0, move: [0.15, -0.99]}
      - {at: 0.8, move: [0.5, -0.07]}
      - {at: 1.6, for: 0.4, control: false}
