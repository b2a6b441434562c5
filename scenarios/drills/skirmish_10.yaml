description: A skirmish
tags: [drill]
duration: 2.5
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
invariants: {max_penetration: 9}
skills:
  jab:
    perform_while_moving: true
    hit_height: 90
    aim: selected_direction
    activation: passive
    pulse: 0.3
    projectile: {move: angled, speed: 4, create_delay: 0.1, fizzle_distance: 3, max_live_time: 1, random_angle: true}
    on_hit: [{knockback: {min: 2, max: 6}}]
  bolt:
    cooldown: 0
    perform_while_moving: true
    hit_height: 10
    valid_targets: [player, friendly, neutral, hostile, object]
    aim: camera_forward
    projectile: {move: angled, speed: 4, offset: [-0.2, 1.8, -0.4], random_angle: true}
    on_hit: [{add: {mana: 8}}]
actors:
  - id: hero
    position: [0, 0, 0]
    controller: {type: motor, step_offset: 0.45, movement: {max_forward_speed: 1.5, max_sideways_speed: 1.5, max_backwards_speed: 1.5, gravity: 16, max_air_acceleration: 7, slope_speed_curve: [[-30, 0.7], [30, 1.2]]}, moving_platform: {transfer: init_transfer}}
    faction: heroes
    attributes: {mana: 10}
    health: 15
    kind: player
    skills: [jab, bolt]
    sockets: {hand: [0.4, 1.3, 0.6]}
    input:
      - {at: 0, move: [0.85, 0.52]}
      - {at: 0, select: imp, hover: imp, mouse: [-2.9, 0, 1.5], camera: {yaw: -67, pitch: 8, position: [0, 2.5, -2]}, cast: bolt}
      - {at: 0.1, yaw: 115}
      - {at: 0.1, select: orc, mouse: [1.3, 0, -1.9], camera: {yaw: 160, pitch: 0}, yaw: 175, cast: bolt}
      - {at: 0.9, teleport: [-0.2, 0.4, 1.4]}
      - {at: 1.7, move: [-0.15, -0.01]}
      - {at: 1.8, select: elf, hover: elf, mouse: [-1.3, 0, 4.3], camera: {yaw: -17, pitch: 25}, cast: jab}
      - {at: 1.8, move: [0.68, 0.73]}
      - {at: 1.8, select: orc, camera: {yaw: 160, pitch: 8}, cast: jab}
  - {id: orc, position: [0.7, 2, -1.9], faction: beasts, attributes: {mana: 10}}
  - id: imp
    position: [-3.5, 0.4, 1.5]
    controller: {type: simple_motor, step_offset: 0, jump_duration: 0.15}
    move_space: world
    move_response: squared
    faction: monsters
    attributes: {mana: 10}
    input:
      - {at: 0, move: [-0.46, 0.19]}
      - {at: 0.3, move: [-0.16, 0.47]}
      - {at: 0.6, yaw: 189}
      - {at: 0.7, for: 0.5, jump: true}
      - {at: 1.5, set_velocity: [5.8, -1.9, -0.9]}
  - id: elf
    position: [-1.3, 0.03, 4.3]
    controller: {type: simple_motor, skin_width: 0.12, slope_limit: 60, speed: 2, jump_speed: 5}
    pivot_height: 0.4
    move_response: squared
    faction: heroes
    attributes: {mana: 10}
    input:
      - {at: 0, move: [-0.85, -0.52]}
      - {at: 0.1, move_to: [-2.6, 0, -1.4]}
      - {at: 0.2, move: [0.48, 0.88]}
      - {at: 0.5, for: 0.5, jump: true}
      - {at: 0.6, for: 0.4, crouch: true}
      - {at: 1.4, move: [-0.47, -0.88]}
      - {at: 1.5, move: [-0.09, 0.12]}
      - {at: 2, move: [0.84, -0.55]}
relations:
  - {between: [heroes, monsters], status: neutral}
