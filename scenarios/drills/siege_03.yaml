description: An attacker finds its way and its range
tags: [drill]
duration: 1.5
tick_rate: 20
seed: 67
level:
  - {id: floor, box: {size: [16, 1, 24]}, position: [60, -0.5, 45]}
invariants: {max_penetration: 9}
skills:
  jab:
    aim: selected
    max_distance: 6
    execution_time: 0.2
    cooldown: 0.4
    on_hit: [{damage: 10}]
    projectile: {move: straight, offset: [0.6, 1.9, 0.3], fizzle_distance: 2.5}
    perform_while_moving: true
    require: {health: {max: 200}}
actors:
  - id: hero
    faction: heroes
    position: [60, 0.1, 45]
    controller: {type: simple_motor, radius: 0.6, slope_limit: 50, jump_speed: 5, jump_duration: 0.15}
    navigate: true
    skills: [jab]
    input:
      - {at: 0, attack: {target: orc, skill: jab}}
      - {at: 1, attack: {target: orc, skill: jab}}
  - {id: orc, position: [64.2, 0, 49.5], faction: monsters}
