description: A fight at close quarters
tags: [drill]
duration: 1
frame_rate: 75
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
invariants: {max_penetration: 9}
skills:
  jab:
    execution_time: 0.1
    perform_while_moving: true
    queueable: false
    must_face_target: true
    targeting_angle: 360
    hit_height: 90
    aim: selected_direction
    projectile: {move: straight, count: 3, logic: {name: ballistic, lob: 1}, offset: [0, 1, -1], ray_width: 0.9}
    on_hit: [{heal: 13}]
  bolt:
    execution_time: 0.3
    cooldown: 0.2
    perform_while_moving: true
    hit_height: 10
    aim: actor_direction
    projectile: {move: to_target, count: 3, create_delay: 0.1, max_live_time: 1, destroy_on_hit: false, lock_y: true, prefabs: [a, b], offset: [0.5, 0, 1]}
    on_hit: [{add: {mana: 3}}]
    require: {knows: jab}
actors:
  - id: hero
    position: [0, 0.05, 0]
    controller: {type: motor, skin_width: 0.05, min_move_distance: 0.01, movement: {max_forward_speed: 3, max_sideways_speed: 2, max_backwards_speed: 3, max_fall_speed: 4}, use_fixed_update: false, moving_platform: {enabled: false}}
    yaw: 143
    move_response: squared
    faction: heroes
    attributes: {mana: 10}
    kind: player
    skills: [jab, bolt]
    sockets: {hand: [0.4, 1.3, 0.6]}
    input:
      - {at: 0, move: [0.62, -0.79]}
      - {at: 0.1, select: imp, hover: imp, mouse: [0.7, 0, 1.2], cast: bolt}
      - {at: 0.1, move: [-0.5, -0.05]}
      - {at: 0.1, cast: jab}
      - {at: 0.2, move: [0.79, 0.62]}
      - {at: 0.3, select: imp, mouse: [1.3, 0, 1.2], camera: {yaw: 30, pitch: 8}, yaw: 0, cast: bolt}
  - {id: imp, position: [0.7, 0, 1.2], faction: monsters, attributes: {mana: 10}}
  - id: jar
    position: [0.8, 2, -1.1]
    faction: beasts
    attributes: {mana: 10}
    kind: object
    skills: [jab, bolt]
    sockets: {hand: [0.4, 1.3, 0.6]}
    input:
      - {at: 0, cast: null}
      - {at: 0.5, queue_if_empty: {skill: bolt, target: hero, point: [0, 0, 0]}}
