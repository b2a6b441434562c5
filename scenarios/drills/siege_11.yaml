description: An attacker finds its way and its range
tags: [drill]
duration: 4
level:
  - {id: floor, box: {size: [70, 1, 16]}, position: [0, -0.5, 0]}
  - {id: wall1, box: {size: [2.3, 6, 0.5]}, rotation: [-25, 346, 0], position: [-0.6, 0, 2.6], friction: 0.9}
tick_rate: 20
invariants: {max_penetration: 9}
skills:
  jab:
    aim: selected
    max_distance: 6
    execution_time: 0.2
    cooldown: 0.4
    on_hit: [{damage: 60}]
    projectile: {move: straight, offset: [0, 1, 0.3], max_live_time: 0, ray_width: 0.3}
    require: {health: {max: 200}}
actors:
  - id: hero
    faction: heroes
    position: [0, 0.1, 0]
    controller: {type: motor, radius: 0.6, step_offset: 0, slope_limit: 60, movement: {max_forward_speed: 5, max_sideways_speed: 5, max_backwards_speed: 5, gravity: 16, max_fall_speed: 4, slope_speed_curve: [[-30, 0.7], [30, 1.2]]}, use_fixed_update: false}
    navigate: true
    skills: [jab]
    input:
      - {at: 0, attack: {target: orc, skill: jab}}
  - id: orc
    position: [4.2, 0, 2.8]
    controller: {type: simple_motor, min_move_distance: 0.01}
    faction: monsters
    input:
      - {at: 0, move: [0.55, 0.83]}
      - {at: 1.2, for: 0.02, jump: true}
      - {at: 2.4, for: 0.1, jump: true}
      - {at: 2.7, for: 0.1, jump: true}
      - {at: 3.9, move: [0.99, -0.12]}
