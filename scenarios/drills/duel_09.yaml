description: A fight at close quarters
tags: [drill]
duration: 0.5
frame_rate: 24
quirks: [sinks_into_skin, selects_when_refused, edge_launch, high_edge_jitter]
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: wall3, box: {size: [6.2, 6, 0.5]}, rotation: [35, 242, 0], motion: {path: {points: [[-4.5, 0, -2.4], [-2, 1.7, -0.9], [1.2, 1.3, 0]], speed: 9, wait: 0.3, mode: once}}}
invariants: {max_penetration: 9}
skills:
  jab:
    targeting_angle: 20
    valid_targets: [player, friendly, neutral, hostile, object]
    aim: selected
    projectile: {move: straight, between_delay: 0.07, offset: [0.1, 1.1, 0.2], ray_width: 0.7, fizzle_distance: 7, destroy_on_hit: false, prefabs: [a, b]}
    on_hit: [{damage: 16}, {knockback: 5}]
    require: {jumping: true}
  bolt:
    perform_while_moving: true
    must_face_target: true
    max_distance: 40
    targeting_angle: 20
    aim: mouse_direction
    instant: {max_targets: 2, hit_delay: 0.2}
    on_hit: [{heal: {min: 3, max: 20}}, {add: {mana: 5}}]
    require: {crouching: true}
actors:
  - {id: orc, position: [-3, 0, -1.4], faction: monsters, attributes: {mana: 10}, health: 15}
  - id: elf
    position: [-2.9, 0, 1.2]
    controller: {type: motor, skin_width: 0.05, min_move_distance: 0, movement: {max_forward_speed: 8, max_sideways_speed: 8, max_backwards_speed: 8, slope_speed_curve: [[-30, 0.7], [30, 1.2]]}, jumping: {base_height: 0.7, extra_height: 0}}
    faction: heroes
    attributes: {mana: 10}
    skills: [jab, bolt]
    sockets: {hand: [0.4, 1.3, 0.6]}
    input:
      - {at: 0, move: [0.42, -0.91]}
      - {at: 0.1, queue_if_empty: {skill: bolt, target: jar}}
      - {at: 0.1, move: [0.39, -0.92]}
      - {at: 0.2, select: orc, mouse: [-3, 0, -1.4], camera: {yaw: -178, pitch: 8, position: [-2.9, 2.5, -0.8]}, yaw: -178, cast: jab}
  - id: jar
    position: [-3, 0.08, 3.7]
    controller: {type: motor, step_offset: 0.15, movement: {max_forward_speed: 5, max_sideways_speed: 2, max_backwards_speed: 5, max_air_acceleration: 7}, use_fixed_update: false}
    yaw: 41
    faction: monsters
    attributes: {mana: 10}
    kind: object
    skills: [jab, bolt]
    sockets: {hand: [0.4, 1.3, 0.6]}
    input:
      - {at: 0, move: [-0.6, 0.8]}
      - {at: 0.1, for: 0.1, jump: true}
      - {at: 0.1, queue_if_empty: {skill: bolt, target: orc, point: [-3, 0, -1.4]}}
