description: An attacker finds its way and its range
tags: [drill]
duration: 0.5
tick_rate: 20
frame_rate: 120
gravity: 6
level:
  - {id: floor, box: {size: [16, 1, 24]}, position: [0, -0.5, 0]}
invariants: {max_penetration: 9}
skills:
  jab:
    aim: selected
    max_distance: 6
    execution_time: 0.2
    cooldown: 0.4
    on_hit: [{damage: 60}]
    projectile: {move: straight, offset: [0, 1.9, 0.3], fizzle_distance: 2.5, max_live_time: 0}
    perform_while_moving: true
actors:
  - id: hero
    faction: heroes
    position: [0, 0.1, 0]
    controller: {type: simple_motor, height: 0.9, skin_width: 0.12, slope_limit: 90, speed: 4, jump_speed: 5}
    navigate: false
    skills: [jab]
    input:
      - {at: 0, attack: {target: orc, skill: jab}}
  - id: orc
    position: [0, 1.5, 6.5]
    controller: {type: simple_motor, slope_limit: 50, min_move_distance: 0.01, speed: 4, jump_speed: 5}
    yaw: 22
    faction: monsters
    input:
      - {at: 0, move: [0.88, -0.47]}
