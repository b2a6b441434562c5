description: An attacker finds its way and its range
tags: [drill]
duration: 0.5
level:
  - {id: floor, box: {size: [70, 1, 16]}, position: [60, -9.5, 90]}
  - {id: roof1, box: {size: [6.7, 0.2, 7]}, rotation: [6, 283, 0], position: [57.5, -7.4, 90.6]}
  - {id: roof2, box: {size: [6.2, 0.2, 4.2]}, rotation: [0, 251, 0], position: [58.3, -6.8, 89.4]}
  - {id: log4, capsule: {radius: 0.34, height: 4.4}, rotation: [10, 154, 80], position: [60.8, -8.7, 88.4]}
tick_rate: 20
invariants: {max_penetration: 9}
skills:
  jab:
    aim: selected
    max_distance: 1.5
    execution_time: 0.2
    cooldown: 0.4
    on_hit: [{damage: 10}]
    projectile: {move: to_target}
    obstacle_layers: []
actors:
  - id: hero
    faction: heroes
    position: [60, -8.9, 90]
    controller: {type: motor, radius: 0.6, height: 2.2, step_offset: 0.45, movement: {max_forward_speed: 5, max_sideways_speed: 5, max_backwards_speed: 5, gravity: 25, max_air_acceleration: 7, slope_speed_curve: [[-40, 1], [0, 1, 0.03, 0], [50, 0.4]]}, use_fixed_update: false, moving_platform: {transfer: perma_locked}}
    navigate: true
    skills: [jab]
    input:
      - {at: 0, select: orc, cast: jab}
  - id: orc
    position: [64.3, -9, 88.5]
    controller: {type: simple_motor, radius: 0.6, height: 0.9}
    faction: monsters
    input:
      - {at: 0, move: [-0.81, -0.59]}
      - {at: 0.1, yaw: 354}
