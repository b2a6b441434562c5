description: An attacker finds its way and its range
tags: [drill]
duration: 1.5
seed: 22
level:
  - {id: floor, box: {size: [70, 1, 16]}, position: [60, -9.5, 45]}
  - {id: fence, box: {size: [5, 1.8, 0.3]}, position: [59.4, -9, 49], rotation: [0, 22, 0]}
tick_rate: 20
invariants: {max_penetration: 9}
skills:
  jab:
    aim: selected
    max_distance: 6
    execution_time: 0.2
    cooldown: 0.4
    on_hit: [{damage: 10}]
    projectile: {move: straight, offset: [0.6, 1.9, 0.3], max_live_time: 0.25, ray_width: 0.3}
actors:
  - id: hero
    faction: heroes
    position: [60, -8.9, 45]
    controller: {type: motor, radius: 0.3, height: 0.9, min_move_distance: 0.01, movement: {max_forward_speed: 5, max_sideways_speed: 5, max_backwards_speed: 5, max_fall_speed: 4, max_air_acceleration: 7}}
    navigate: true
    skills: [jab]
    input:
      - {at: 0, attack: {target: orc, skill: jab}}
  - id: orc
    position: [59.2, -9, 50]
    controller: {type: simple_motor, step_offset: 0.45, slope_limit: 90, jump_duration: 0.15}
    faction: monsters
    input:
      - {at: 0, move: [0.52, 0.85]}
      - {at: 0.1, move: [-0.14, -0.04]}
      - {at: 0.6, move: [-0.5, 0.05]}
      - {at: 1.4, move: [-0.99, -0.12]}
