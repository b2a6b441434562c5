description: A skirmish
tags: [drill]
duration: 1.5
tick_rate: 20
frame_rate: 75
gravity: 6
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
invariants: {max_penetration: 9}
skills:
  bolt:
    cooldown: 0
    perform_while_moving: true
    targeting_angle: 120
    valid_targets: [hostile, neutral, object]
    targeting: [selected, auto]
    aim: camera_forward
    projectile: {move: to_target, count: 2, offset: [-0.5, 1.5, 0.7], ray_width: 0.2, destroy_on_hit: false, follow: true}
    on_hit: [{damage: {min: 5, max: 30}}]
actors:
  - id: hero
    position: [0, 0, 0]
    controller: {type: motor, height: 2.2, step_offset: 0.15, movement: {max_forward_speed: 1.5, max_sideways_speed: 1.5, max_backwards_speed: 0}, moving_platform: {transfer: none}}
    pivot_height: 0.4
    move_response: squared
    faction: heroes
    attributes: {mana: 10}
    kind: player
    skills: [bolt]
    sockets: {hand: [0.4, 1.3, 0.6]}
    input:
      - {at: 0, move: [0.36, -0.35]}
      - {at: 0.5, for: 0.5, jump: true}
      - {at: 1, move: [0.34, -0.37]}
      - {at: 1.1, move: [-0.07, 1]}
      - {at: 1.2, set_velocity: [-2.9, 4.8, 2.2]}
  - id: orc
    position: [0.5, 0.3, -3]
    controller: {type: third_person, friction_combine: multiply}
    faction: monsters
    attributes: {mana: 10}
    input:
      - {at: 0, move: [-0.37, -0.93]}
      - {at: 0.1, move: [0.85, -0.53]}
      - {at: 0.4, for: 0.02, jump: true}
      - {at: 1.2, teleport: [-1.4, 0.6, -1.8]}
  - id: imp
    position: [3.4, 0.02, -0.8]
    controller: {type: simple_motor, height: 0.9, skin_width: 0.02, step_offset: 0.15, min_move_distance: 0.01, speed: 2}
    pivot_height: 0.4
    move_space: actor
    faction: beasts
    attributes: {mana: 10}
    skills: [bolt]
    sockets: {hand: [0.4, 1.3, 0.6]}
    input:
      - {at: 0, move: [-0.12, 0.09]}
      - {at: 0.8, move: [0, 0]}
      - {at: 1.1, move: [0.84, -0.54]}
      - {at: 1.1, select: jar, hover: jar, camera: {yaw: -29, pitch: 0}, yaw: -14, cast: bolt}
      - {at: 1.4, move: [0.29, 0.4]}
  - id: elf
    position: [0, 0, 30]
    controller: {type: motor, height: 2.2, movement: {max_forward_speed: 5, max_sideways_speed: 5, max_backwards_speed: 1, gravity: 16}, jumping: {base_height: 1.3, extra_height: 0.8}}
    pivot_height: 0.4
    faction: heroes
    attributes: {mana: 10}
    input:
      - {at: 0, move: [-0.88, -0.47]}
      - {at: 1.2, move: [-0.72, 0.7]}
      - {at: 1.3, move: [0.11, 0.49]}
  - id: jar
    position: [-1, 0, 7]
    controller: {type: simple_motor, jump_speed: 5}
    faction: monsters
    attributes: {mana: 10}
    kind: object
    input:
      - {at: 0, move: [-0.49, -0.08]}
      - {at: 0.1, for: 0.4, walk: true}
      - {at: 0.4, move: [0.12, 0.99]}
      - {at: 0.5, move: [0.52, -0.85]}
      - {at: 1.3, for: 1.5, crouch: true}
relations:
  - {between: [heroes, monsters], status: neutral}
