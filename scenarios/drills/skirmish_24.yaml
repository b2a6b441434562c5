description: A skirmish
tags: [drill]
duration: 2
tick_rate: 60
frame_rate: 24
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
invariants: {max_penetration: 9}
skills:
  jab:
    execution_time: 0
    cooldown: 0
    perform_while_moving: true
    queueable: false
    must_face_target: true
    max_distance: 3
    targeting_angle: 20
    hit_height: 90
    targeting: [selected, auto]
    aim: crosshair
    projectile: {move: straight, ray_width: 0.7, socket: hand}
    on_hit: [{damage: {min: 5, max: 70}, chance: 0.5}, {heal: {min: 3, max: 20}, chance: 0.5}]
    on_effect: [{heal: 2}]
  bolt:
    cooldown: 0.2
    force_stop: false
    targeting_angle: 360
    aim: selected_direction
    activation: passive
    pulse: 0.7
    projectile: {move: angled, count: 3, speed: 4, create_delay: 0.1, socket: hand, random_angle: true}
    on_hit: [{knockback: 5, chance: 0.5}, {damage: {min: 5, max: 30}}]
actors:
  - id: hero
    position: [0, 0.4, 0]
    controller: {type: motor, step_offset: 0.45, movement: {max_forward_speed: 1.5, max_sideways_speed: 0, max_backwards_speed: 1.5, max_fall_speed: 4}}
    move_response: squared
    faction: heroes
    attributes: {mana: 10}
    kind: player
    skills: [jab, bolt]
    sockets: {hand: [0.4, 1.3, 0.6]}
    input:
      - {at: 0, move: [0.16, -0.99]}
      - {at: 0, select: orc, hover: orc, mouse: [-1, 1, 0.8], cast: bolt}
      - {at: 0.1, move: [-0.11, 0.1]}
      - {at: 0.2, select: imp, mouse: [0, 0, -1], camera: {yaw: -149, pitch: 25}, yaw: -149, cast: jab}
      - {at: 1.3, move: [0.29, 0.96]}
      - {at: 1.3, cast: jab}
      - {at: 1.4, move: [-0.99, 0.1]}
      - {at: 1.4, cast: bolt}
      - {at: 1.7, move: [0.85, -0.52]}
      - {at: 1.8, select: elf, cast: jab}
  - {id: orc, position: [-1, 0, 0.8], faction: monsters, attributes: {mana: 10}, health: 40}
  - id: imp
    position: [-0.6, 0, -1]
    faction: monsters
    attributes: {mana: 10}
    skills: [jab, bolt]
    sockets: {hand: [0.4, 1.3, 0.6]}
    input:
      - {at: 0, select: jar, mouse: [2.4, 1, 0.8], yaw: 53, cast: bolt}
      - {at: 0.5, cast: bolt}
      - {at: 1, select: hero, mouse: [0.6, 1, 0], camera: {yaw: 31, pitch: 0, position: [-0.6, 2.5, -3]}, yaw: 31, cast: bolt}
      - {at: 1.5, select: jar, camera: {yaw: 53, pitch: 8}, cast: jab}
  - id: elf
    position: [2, 2.02, -0.2]
    controller: {type: motor, height: 1.6, skin_width: 0.02, step_offset: 0.15, min_move_distance: 0.01, movement: {max_forward_speed: 3, max_sideways_speed: 2, max_backwards_speed: 0, max_fall_speed: 4}}
    faction: heroes
    attributes: {mana: 10}
    health: 15
    skills: [jab, bolt]
    sockets: {hand: [0.4, 1.3, 0.6]}
    input:
      - {at: 0, move: [-0.27, 0.96]}
      - {at: 0, queue_if_empty: {skill: bolt}}
      - {at: 1.2, for: 0.4, control: false}
      - {at: 1.2, cast: null}
      - {at: 1.5, move: [-0.13, -0.07]}
      - {at: 1.6, cast: bolt}
  - id: jar
    position: [1.8, 2, 0.8]
    controller: {type: third_person, mass: 2, friction: 1, slope_limit: 60, gravity_multiplier: 3, move_speed_multiplier: 1.5, jump_power: 4}
    faction: monsters
    attributes: {mana: 10}
    kind: object
    input:
      - {at: 0, move: [-0.41, -0.91]}
      - {at: 0.8, move_to: [-2.4, 0, 1.2]}
      - {at: 1.6, move: [0.13, 0.48]}
relations:
  - {from: heroes, to: monsters, status: neutral}
