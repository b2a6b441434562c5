description: A skirmish
tags: [drill]
duration: 1
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
invariants: {max_penetration: 9}
skills:
  jab:
    cooldown: 0.2
    perform_while_moving: true
    queueable: false
    max_distance: 40
    targeting_angle: 120
    hit_height: 90
    aim: selected
    projectile: {move: to_target, create_delay: 0.1, between_delay: 0.07, ray_width: 0.7, fizzle_distance: 3}
    on_hit: [{knockback: {min: 2, max: 6}, chance: 0.5}]
  bolt:
    perform_while_moving: true
    queueable: false
    must_face_target: true
    max_distance: 5
    aim: camera_direction
    projectile: {move: angled, create_delay: 0.1, between_delay: 0.07, offset: [0.4, 0.5, -0.2], fizzle_distance: 3, max_live_time: 1, lock_y: true, socket: hand, random_angle: true, secondary_on_fizzle: true, secondary_only_if_obstacle: true}
    secondary: {max_targets: 1, range: 6, obstacle_check: true, check_height: 0.4}
    on_secondary_hit: [{damage: 23}]
    on_hit: [{damage: 8}, {damage: 58, chance: 0.5}]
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
      - {at: 0, queue_if_empty: {skill: bolt}}
      - {at: 0.5, select: orc, mouse: [-1.3, 1, -4.2], cast: jab}
  - id: orc
    position: [-1.9, 0, -4.2]
    controller: {type: third_person, mass: 2, friction: 1, slope_limit: 30, jump_power: 4}
    faction: monsters
    attributes: {mana: 10}
    skills: [jab, bolt]
    sockets: {hand: [0.4, 1.3, 0.6]}
    input:
      - {at: 0, move: [0.78, 0.63]}
