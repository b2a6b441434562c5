description: A fight at close quarters
tags: [drill]
duration: 2.5
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: wall2, box: {size: [2.7, 6, 0.2]}, rotation: [15, 100, 0], position: [1.9, 0, 0.7], layer: frosted_glass}
invariants: {max_penetration: 9}
skills:
  jab:
    cooldown: 0.5
    perform_while_moving: true
    force_stop: false
    auto_queue: true
    must_face_target: true
    valid_targets: [friendly, player]
    aim: camera_forward
    projectile: {move: straight, speed: 18, create_delay: 0.1, between_delay: 0.07, offset: [0.5, 0.5, -0.3], destroy_on_hit: false}
    on_hit: [{add: {mana: {min: -9, max: 9}}, to: target}]
    require: {jumping: true}
    obstacle_layers: [frosted_glass, default]
    quirks: [first_collider_only, unit_ray, triggers_stop_shots]
actors:
  - id: hero
    position: [0, 0.3, 0]
    controller: {type: third_person, mass: 2, slope_limit: 30, move_speed_multiplier: 0.6}
    yaw: 97
    faction: heroes
    attributes: {mana: 10}
    kind: player
    skills: [jab]
    sockets: {hand: [0.4, 1.3, 0.6]}
    input:
      - {at: 0, move: [-0.99, -0.14]}
      - {at: 0.1, move: [0.1, 0.49]}
      - {at: 0.2, for: 0.1, jump: true}
      - {at: 1, move_to: [-2.9, 0, 2.8]}
      - {at: 1.1, cast: jab}
      - {at: 1.5, move: [0.2, -0.46]}
      - {at: 1.8, move: [0.33, 0.94]}
  - {id: orc, position: [-1.7, 0, 2.8], faction: monsters, attributes: {mana: 10}}
  - id: imp
    position: [0, -0.2, 30]
    controller: {type: motor, skin_width: 0.05, slope_limit: 30, movement: {max_forward_speed: 1.5, max_sideways_speed: 1.5, max_backwards_speed: 1.5, gravity: 25}}
    faction: monsters
    attributes: {mana: 10}
    health: 40
    skills: [jab]
    sockets: {hand: [0.4, 1.3, 0.6]}
    input:
      - {at: 0, move: [-0.04, -1]}
      - {at: 0, select: orc, hover: orc, mouse: [-1.1, 1, 2.8], camera: {yaw: -176, pitch: 0, position: [0, 2.5, 28]}, cast: jab}
      - {at: 0.5, yaw: 257}
      - {at: 1.3, for: 0.5, jump: true}
      - {at: 1.3, cast: null}
      - {at: 1.4, move: [0.74, -0.67]}
      - {at: 1.9, move: [1, -0.1]}
      - {at: 1.9, select: hero, hover: hero, mouse: [0, 0, 0], camera: {yaw: 180, pitch: -10, position: [0, 2.5, 28]}, cast: jab}
  - {id: jar, position: [-1.6, 0, 3.2], faction: monsters, attributes: {mana: 10}, health: 40, kind: object}
