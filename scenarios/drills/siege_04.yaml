description: An attacker finds its way and its range
tags: [drill]
duration: 1
frame_rate: 75
level:
  - {id: floor, box: {size: [16, 1, 24]}, position: [0, -0.5, 0]}
tick_rate: 10
invariants: {max_penetration: 9}
skills:
  jab:
    aim: selected
    max_distance: 6
    execution_time: 0.2
    cooldown: 0.4
    on_hit: [{damage: 10}]
    projectile: {move: to_target, offset: [0.6, 1.9, 0.3], fizzle_distance: 2.5, max_live_time: 0}
    perform_while_moving: true
    force_stop: false
    require: {health: {max: 50}}
actors:
  - id: hero
    faction: heroes
    position: [0, 0.1, 0]
    controller: {type: third_person, mass: 2, friction_combine: multiply, slope_limit: 60, anim_speed_multiplier: 1.4, radius: 0.4}
    navigate: true
    skills: [jab]
    input:
      - {at: 0, attack: {target: orc, skill: jab}}
  - id: orc
    position: [1.7, 0, 5.6]
    controller: {type: simple_motor, radius: 0.3, height: 1.6, speed: 2, jump_speed: 5}
    yaw: 290
    faction: monsters
    input:
      - {at: 0, move: [-0.13, -0.07]}
      - {at: 0.3, set_velocity: [6.3, 3.3, 4.5]}
