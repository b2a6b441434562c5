description: A skirmish
tags: [drill]
duration: 2
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: roof2, box: {size: [3.2, 0.2, 5.4]}, rotation: [25, 0, 0], motion: {path: {points: [[2, 2.15, 4.6], [-0.5, 2.1, 1]], speed: 9, mode: once}}}
invariants: {max_penetration: 9}
skills:
  jab:
    execution_time: 0.3
    cooldown: 0.2
    aim: selected_direction
    activation: passive
    pulse: 0.7
    instant: {hit_delay: 0.2}
    on_hit: [{add: {mana: {min: -9, max: 9}}, to: caster}, {damage: 16}]
  bolt:
    execution_time: 0.3
    cooldown: 0.5
    perform_while_moving: true
    queueable: false
    targeting_radius: 4
    hit_height: 10
    aim: mouse_direction
    projectile: {move: straight, speed: 18, create_delay: 0.1, between_delay: 0.07, destroy_on_hit: false, lock_y: true, socket: hand}
    on_hit: [{damage: 68}, {knockback: 3}]
actors:
  - id: hero
    position: [0, 0.4, 0]
    controller: {type: simple_motor}
    yaw: 155
    faction: heroes
    attributes: {mana: 10}
    kind: player
    skills: [jab, bolt]
    sockets: {hand: [0.4, 1.3, 0.6]}
    input:
      - {at: 0, move: [-0.74, 0.67]}
      - {at: 0.1, select: orc, hover: orc, mouse: [0.6, 1, 1.05], camera: {yaw: 0, pitch: -10}, yaw: 15, cast: bolt}
      - {at: 0.1, move: [-0.04, 0.5]}
      - {at: 1.3, move: [-0.38, 0.93]}
      - {at: 1.3, queue_if_empty: {skill: bolt, point: [0, 0, 1.05]}}
  - {id: orc, position: [0, 0, 1.05], faction: beasts, attributes: {mana: 10}}
