description: A skirmish
tags: [drill]
duration: 2
tick_rate: 20
frame_rate: 24
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: sheet1, mesh: {vertices: [[-3, 0, 0], [3, 0, 0], [0.1, 1.9, 0.3], [-3, 0.5, 3]], triangles: [[0, 1, 2], [0, 2, 3]]}, rotation: [0, 226, 0], motion: {path: {points: [[-2.3, 0, -2.2], [0.2, 0, 1], [-1.3, 0, 1.3]], speed: 9, wait: 0.3}}}
invariants: {max_penetration: 9}
skills:
  jab:
    execution_time: 0.1
    cooldown: 0
    perform_while_moving: true
    force_stop: false
    auto_queue: true
    hit_height: 10
    valid_targets: [player, friendly, neutral, hostile, object]
    aim: mouse_over
    instant: {max_targets: 4}
    on_hit: [{damage: {min: 5, max: 30}}]
  bolt:
    execution_time: 0.1
    cooldown: 0.5
    perform_while_moving: true
    aim: selected
    activation: passive
    pulse: 0.3
    projectile: {move: angled, count: 2, speed: 18, between_delay: 0.07, ray_width: 0.2, logic: {name: ballistic, gravity: 0, lift: 3}}
    secondary: {max_targets: 1, check_height: 0.4}
    on_secondary_hit: [{damage: {min: 5, max: 30}, to: caster}]
    on_hit: [{knockback: 3}]
    require: {speed: {max: 1}}
actors:
  - id: hero
    position: [0, 0, 0]
    faction: heroes
    attributes: {mana: 10}
    health: 15
    kind: player
    skills: [jab, bolt]
    sockets: {hand: [0.4, 1.3, 0.6]}
    input:
      - {at: 0, select: orc, hover: orc, mouse: [2.4, 1, -0.1], camera: {yaw: 93, pitch: 0, position: [0, 2.5, -2]}, yaw: 93, cast: bolt}
      - {at: 0.5, select: orc, mouse: [2.4, 1, -0.1], yaw: 93, cast: jab}
      - {at: 1, select: imp, hover: imp, mouse: [0.9, 0, -1.7], cast: jab}
      - {at: 1.5, select: imp, hover: imp, mouse: [0.9, 1, -1.7], camera: {yaw: 152, pitch: 8}, cast: bolt}
  - id: orc
    position: [1.8, 0.08, -0.1]
    controller: {type: simple_motor, jump_speed: 5}
    faction: monsters
    attributes: {mana: 10}
    health: 15
    input:
      - {at: 0, move: [0.5, 0.04]}
      - {at: 1.2, teleport: [1, 1.4, 0.7]}
  - id: imp
    position: [0.9, 2.4, -1.7]
    controller: {type: motor, height: 0.9, skin_width: 0.05, step_offset: 0, movement: {max_forward_speed: 8, max_sideways_speed: 8, max_backwards_speed: 8, gravity: 25, max_fall_speed: 4, max_air_acceleration: 7, slope_speed_curve: [[-40, 1], [0, 1, 0.03, 0], [50, 0.4]]}, moving_platform: {transfer: none}}
    yaw: 259
    faction: beasts
    attributes: {mana: 10}
    input:
      - {at: 0, move: [1, 0.03]}
      - {at: 0.3, for: 0.4, walk: true}
      - {at: 1.1, for: 0.02, jump: true}
      - {at: 1.4, move: [-0.14, 0.04]}
      - {at: 1.5, move: [0.1, -0.11]}
      - {at: 1.6, teleport: [-0.3, 1.1, -1.6]}
