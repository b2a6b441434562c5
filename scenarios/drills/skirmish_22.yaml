description: A skirmish
tags: [drill]
duration: 1.5
tick_rate: 60
seed: 20
gravity: 6
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
invariants: {max_penetration: 9}
skills:
  bolt:
    execution_time: 0.1
    cooldown: 0
    force_stop: false
    aim: crosshair
    instant: {max_targets: 4, hit_delay: 0.2}
    secondary: {max_targets: 1, obstacle_check: true}
    on_secondary_hit: [{add: {mana: {min: -9, max: 9}}}]
    on_hit: [{knockback: 5}, {damage: {min: 5, max: 30}}]
actors:
  - id: hero
    position: [0, 0, 0]
    controller: {type: third_person, friction_combine: maximum, gravity_multiplier: 3, radius: 0.4}
    yaw: 192
    move_response: squared
    faction: heroes
    attributes: {mana: 10}
    kind: player
    skills: [bolt]
    sockets: {hand: [0.4, 1.3, 0.6]}
    input:
      - {at: 0, move: [-0.14, -0.05]}
      - {at: 0.1, select: orc, hover: orc, mouse: [0.2, 0, -3.8], yaw: 177, cast: bolt}
      - {at: 0.8, move: [0, 0]}
  - id: orc
    position: [0.2, 2, -3.8]
    faction: monsters
    attributes: {mana: 10}
    skills: [bolt]
    sockets: {hand: [0.4, 1.3, 0.6]}
    input:
      - {at: 0, queue_if_empty: {skill: bolt, target: imp, point: [-1, 0, 3.1]}}
      - {at: 1, select: hero, hover: hero, mouse: [0, 0, 0], camera: {yaw: -3, pitch: 8, position: [0.2, 2.5, -5.8]}, yaw: 12, cast: bolt}
  - id: imp
    position: [-1, 0, 3.1]
    faction: beasts
    attributes: {mana: 10}
    skills: [bolt]
    sockets: {hand: [0.4, 1.3, 0.6]}
    input:
      - {at: 0, select: hero, hover: hero, mouse: [0, 0, 0], camera: {yaw: 162, pitch: 0}, cast: bolt}
      - {at: 0.5, select: hero, hover: hero, camera: {yaw: 162, pitch: 0}, yaw: 162, cast: bolt}
