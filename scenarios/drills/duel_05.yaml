description: A fight at close quarters
tags: [drill]
duration: 0.5
tick_rate: 30
quirks: original
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: wall2, box: {size: [2.1, 6, 0]}, rotation: [35, 90, 0], position: [1.4, 0, -0.8], friction: 0, layer: frosted_glass}
  - {id: ball3, sphere: {radius: 0.8}, position: [0.9, 1.1, 1.1], scale: 1.3}
invariants: {max_penetration: 9}
skills:
  bolt:
    execution_time: 0.1
    cooldown: 0.2
    must_face_target: true
    targeting_radius: 0.8
    aim: click_position
    projectile: {move: angled, create_delay: 0.1, offset: [0, 1, 2.5], logic: {name: bounce, restitution: 0.6}, ray_width: 0.9}
    on_hit: [{damage: 18, chance: 0.5}]
    obstacle_layers: [frosted_glass, default]
    quirks: [unit_ray]
actors:
  - id: hero
    position: [0, 0.4, 0]
    controller: {type: simple_motor, height: 2.2, skin_width: 0.12, jump_speed: 5}
    faction: heroes
    attributes: {mana: 10}
    kind: player
    skills: [bolt]
    sockets: {hand: [0.4, 1.3, 0.6]}
    input:
      - {at: 0, move: [0.79, 0.61]}
      - {at: 0, cast: bolt}
      - {at: 0.1, yaw: 0}
      - {at: 0.1, select: orc, mouse: [0.4, 1, 3.9], camera: {yaw: -3, pitch: 8}, yaw: 0, cast: bolt}
  - id: orc
    position: [0.6, -0.2, 2]
    controller: {type: motor, height: 0.9, step_offset: 0.15, min_move_distance: 0.01, movement: {max_forward_speed: 8, max_sideways_speed: 8, max_backwards_speed: 1, max_air_acceleration: 7, slope_speed_curve: [[-90, 1.5, 0, -0.01], [-10, 1.2, 0.02, -0.02], [20, 0.8, -0.03, 0.01], [90, 0]]}, sliding: {enabled: false}}
    move_response: squared
    faction: monsters
    attributes: {mana: 10}
    input:
      - {at: 0, move: [0.53, 0.85]}
  - {id: imp, position: [0, 0, 1.05], faction: beasts, attributes: {mana: 10}}
