description: A fight at close quarters
tags: [drill]
duration: 1.5
frame_rate: 120
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: pane, box: {size: [4, 6, 0.1]}, position: [0, 0, 0.7]}
invariants: {max_penetration: 9}
skills:
  jab:
    execution_time: 0.1
    queueable: false
    must_face_target: true
    hit_height: 10
    aim: camera_direction
    projectile: {move: to_target, between_delay: 0.07, offset: [0.5, 0, -1], max_live_time: 0.3, destroy_on_hit: false, follow: true}
    on_hit: [{knockback: 4}]
  bolt:
    execution_time: 0
    cooldown: 0.2
    perform_while_moving: true
    targeting_angle: 120
    targeting_radius: 4
    aim: selected
    projectile: {move: angled, between_delay: 0.07, offset: [0, 1, -1], fizzle_distance: 7, random_angle: true, ray_width: 0.9}
    on_hit: [{damage: 8, chance: 0.5}, {damage: 7}]
    on_effect: [{heal: 2}]
actors:
  - id: hero
    position: [0, 0, 0]
    faction: heroes
    attributes: {mana: 10}
    kind: player
    skills: [jab, bolt]
    sockets: {hand: [0.4, 1.3, 0.6]}
    input:
      - {at: 0, select: elf, hover: elf, mouse: [0, 1, 1.05], cast: jab}
      - {at: 0.5, select: jar, hover: jar, mouse: [-1.8, 0, 5.3], camera: {yaw: -19, pitch: 8}, cast: jab}
      - {at: 1, select: elf, hover: elf, mouse: [0.6, 0, 1.05], camera: {yaw: 0, pitch: -10, position: [0, 2.5, -2]}, cast: bolt}
  - id: orc
    position: [0, 0.08, 2]
    controller: {type: simple_motor, jump_duration: 0.15}
    yaw: 209
    faction: beasts
    attributes: {mana: 10}
    input:
      - {at: 0, move: [0.5, -0.03]}
      - {at: 0.3, move: [-0.2, -0.46]}
      - {at: 0.4, move: [-0.05, -1]}
      - {at: 0.5, for: 0.02, jump: true}
  - id: elf
    position: [0, 0.4, 1.05]
    controller: {type: motor, min_move_distance: 0, movement: {max_forward_speed: 3, max_sideways_speed: 2, max_backwards_speed: 3, gravity: 16, max_fall_speed: 4}, use_fixed_update: false, moving_platform: {transfer: perma_locked}}
    faction: heroes
    attributes: {mana: 10}
    skills: [jab, bolt]
    sockets: {hand: [0.4, 1.3, 0.6]}
    input:
      - {at: 0, move: [-0.23, 0.97]}
      - {at: 0, queue_if_empty: {skill: bolt, point: [0.3, 0, -4.6]}}
      - {at: 0.5, move: [0.39, -0.92]}
      - {at: 0.8, move_to: [-2.4, 0, -0.8]}
      - {at: 1.3, move_to: [-1.1, 0, 3]}
      - {at: 1.3, select: hero, hover: hero, camera: {yaw: 180, pitch: -10}, yaw: 180, cast: bolt}
      - {at: 1.4, move: [-0.18, 0.47]}
  - {id: jar, position: [-1.8, 0, 5.3], faction: monsters, attributes: {mana: 10}, kind: object}
