description: A fight at close quarters
tags: [drill]
duration: 0.5
seed: 12
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
invariants: {max_penetration: 9}
skills:
  jab:
    perform_while_moving: true
    auto_queue: true
    must_face_target: true
    targeting_angle: 20
    targeting_radius: 4
    aim: selected_direction
    projectile: {move: to_target, offset: [0, 1, 1.8], destroy_on_hit: false, follow: true, ray_width: 0.3}
    on_hit: [{damage: 65}]
    quirks: [unit_ray]
actors:
  - id: hero
    position: [0, -0.2, 0]
    controller: {type: simple_motor, slope_limit: 60, jump_duration: 0.15}
    faction: heroes
    attributes: {mana: 10}
    kind: player
    skills: [jab]
    sockets: {hand: [0.4, 1.3, 0.6]}
    input:
      - {at: 0, move: [-0.1, -0.12]}
      - {at: 0.1, select: orc, hover: orc, mouse: [-0.9, 1, -4.5], camera: {yaw: -162, pitch: 8, position: [0, 2.5, -2]}, yaw: 0, cast: jab}
  - id: orc
    position: [0, 0, 1.05]
    controller: {type: third_person, slope_limit: 60, move_speed_multiplier: 1.5, radius: 0.4}
    pivot_height: 1
    faction: monsters
    attributes: {mana: 10}
    input:
      - {at: 0, move: [0.07, 1]}
      - {at: 0.1, camera: {yaw: 35, pitch: 55}}
      - {at: 0.2, move: [0, 0]}
