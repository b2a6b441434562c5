description: An attacker finds its way and its range
tags: [drill]
duration: 2
tick_rate: 20
seed: 33
level:
  - {id: floor, box: {size: [24, 1, 16]}, position: [0, -0.5, 0]}
  - {id: fence, box: {size: [5, 1, 0.3]}, position: [3.3, 0, 1.2], rotation: [0, 96, 0]}
invariants: {max_penetration: 9}
skills:
  jab:
    aim: selected
    max_distance: 6
    execution_time: 0.2
    cooldown: 0.4
    on_hit: [{damage: 60}]
    projectile: {move: straight, offset: [0.6, 0.3, 0.3], fizzle_distance: 2.5, ray_width: 0.3}
    require: {health: {max: 50}}
actors:
  - id: hero
    faction: heroes
    position: [0, 0.1, 0]
    controller: {type: motor, slope_limit: 50, movement: {max_forward_speed: 5, max_sideways_speed: 5, max_backwards_speed: 5}, use_fixed_update: false, moving_platform: {transfer: none}}
    navigate: false
    skills: [jab]
    input:
      - {at: 0, attack: {target: orc, skill: jab}}
      - {at: 1.5, attack: {target: orc, skill: jab}}
  - {id: orc, position: [4.1, 0, 1.5], faction: monsters}
