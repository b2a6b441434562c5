description: A fight at close quarters
tags: [drill]
duration: 1
tick_rate: 30
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
invariants: {max_penetration: 9}
skills:
  jab:
    execution_time: 0.3
    queueable: false
    must_face_target: true
    aim: mouse_direction
    projectile: {move: to_target, speed: 2, between_delay: 0.07, follow: true, offset: [0, 1, 2.5], ray_width: 0.3}
    on_hit: [{knockback: {min: 2, max: 6}}, {add: {mana: {min: -9, max: 9}}, chance: 0.5}]
    quirks: [triggers_stop_shots]
actors:
  - id: hero
    position: [0, 0, 0]
    faction: heroes
    attributes: {mana: 10}
    health: 15
    kind: player
    skills: [jab]
    sockets: {hand: [0.4, 1.3, 0.6]}
    input:
      - {at: 0, select: orc, hover: orc, camera: {yaw: 0, pitch: -10, position: [0, 2.5, -2]}, cast: jab}
  - id: orc
    position: [0.6, 0.03, 1.3]
    controller: {type: simple_motor, slope_limit: 30, jump_duration: 0.15}
    pivot_height: 1
    faction: monsters
    attributes: {mana: 10}
    skills: [jab]
    sockets: {hand: [0.4, 1.3, 0.6]}
    input:
      - {at: 0, move: [0.49, 0.11]}
      - {at: 0.1, select: hero, hover: hero, cast: jab}
      - {at: 0.3, move_to: [2, 0, 0.8]}
      - {at: 0.4, select: hero, hover: hero, mouse: [0, 1, 0], camera: {yaw: 180, pitch: 0, position: [0, 2.5, 2]}, cast: jab}
      - {at: 0.8, move: [0, 0]}
      - {at: 0.8, select: hero, hover: hero, cast: jab}
