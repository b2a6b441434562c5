description: A skirmish
tags: [drill]
duration: 2.5
tick_rate: 30
frame_rate: 35
quirks: [steep_movers_climbed, fizzle_past_wall, keeps_platform_velocity, socket_aims_by_offset, tall_auto_crouch, held_jump_repeats, first_collider_only, dropped_small_moves, stands_on_triggers, high_edge_jitter]
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
invariants: {max_penetration: 9}
skills:
  jab:
    cooldown: 0.5
    must_face_target: true
    hit_height: 90
    aim: selected_direction
    projectile: {move: angled, count: 3, speed: 18, between_delay: 0.07, offset: [-0.1, 0.6, 0.3], destroy_on_hit: false, random_angle: true}
    on_hit: [{damage: {min: 5, max: 70}, chance: 0.5}, {damage: {min: 5, max: 70}}]
    require: {knows: jab}
  bolt:
    execution_time: 0.3
    cooldown: 0
    targeting_radius: 0.8
    aim: camera_forward
    projectile: {move: angled, count: 2, speed: 90, create_delay: 0.1, offset: [-0.2, 1.1, 0.2], ray_width: 0.7, fizzle_distance: 3, random_angle: true, logic: {name: bounce, restitution: 0.6}}
    on_hit: [{heal: 6}]
actors:
  - id: hero
    position: [0, 0, 0]
    controller: {type: third_person, friction: 1, radius: 0.4}
    pivot_height: 1
    move_response: squared
    faction: heroes
    attributes: {mana: 10}
    kind: player
    skills: [jab, bolt]
    sockets: {hand: [0.4, 1.3, 0.6]}
    input:
      - {at: 0, move: [0.42, 0.28]}
      - {at: 0, select: imp, mouse: [0.6, 0, 1.05], cast: jab}
      - {at: 1.2, move: [-0.77, -0.63]}
      - {at: 1.3, select: imp, mouse: [0, 1, 1.05], cast: bolt}
      - {at: 1.3, move: [0.36, 0.35]}
      - {at: 1.3, select: orc, hover: orc, mouse: [0, 1, 4], yaw: 15, cast: jab}
      - {at: 1.6, move: [0.92, 0.4]}
      - {at: 1.7, select: orc, camera: {yaw: 0, pitch: 25, position: [0, 2.5, -2]}, yaw: 0, cast: jab}
      - {at: 1.7, for: 0.1, jump: true}
      - {at: 1.7, cast: null}
      - {at: 2, for: 0.5, jump: true}
      - {at: 2, select: imp, hover: imp, mouse: [0.6, 0, 1.05], cast: jab}
  - id: orc
    position: [0, 0.05, 4]
    controller: {type: motor, radius: 0.6, height: 1.6, skin_width: 0.05, movement: {max_forward_speed: 5, max_sideways_speed: 0, max_backwards_speed: 5, slope_speed_curve: [[-40, 1], [0, 1, 0.03, 0], [50, 0.4]]}, moving_platform: {transfer: none}, sliding: {enabled: false}}
    faction: monsters
    attributes: {mana: 10}
    input:
      - {at: 0, move: [-1, 0.02]}
      - {at: 0.5, teleport: [0, 0, 0.1]}
      - {at: 0.6, for: 0.5, jump: true}
      - {at: 0.9, move_to: [2.6, 0, -2.5]}
      - {at: 1.4, move: [-0.83, -0.55]}
      - {at: 1.5, move: [0.14, 0.05]}
      - {at: 2, for: 0.02, jump: true}
  - id: imp
    position: [0, 0, 1.05]
    faction: beasts
    attributes: {mana: 10}
    skills: [jab, bolt]
    sockets: {hand: [0.4, 1.3, 0.6]}
    input:
      - {at: 0, queue_if_empty: {skill: bolt}}
      - {at: 0.5, cast: null}
      - {at: 1, select: orc, mouse: [0, 0, 4], camera: {yaw: 0, pitch: 0, position: [0, 2.5, -0.95]}, yaw: 0, cast: jab}
      - {at: 1.5, queue_if_empty: {skill: bolt}}
