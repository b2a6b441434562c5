description: A fight at close quarters
tags: [drill]
duration: 1
frame_rate: 35
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
invariants: {max_penetration: 9}
skills:
  jab:
    execution_time: 0.3
    cooldown: 0.2
    perform_while_moving: true
    must_face_target: true
    targeting_radius: 4
    hit_height: 10
    aim: camera_forward
    projectile: {move: angled, count: 3, create_delay: 0.1, ray_width: 0.2, max_live_time: 0.3, lock_y: true, random_angle: true}
    on_hit: [{damage: {min: 5, max: 30}}]
    require: {crouching: true}
actors:
  - id: orc
    position: [-0.1, 0, 6.6]
    controller: {type: third_person, move_speed_multiplier: 0.6, radius: 0.4}
    pivot_height: 0.4
    faction: monsters
    attributes: {mana: 10}
    skills: [jab]
    sockets: {hand: [0.4, 1.3, 0.6]}
    input:
      - {at: 0, move: [-1, -0.04]}
      - {at: 0.5, for: 0.4, crouch: true}
      - {at: 0.5, select: imp, hover: imp, mouse: [-0.1, 0, 3.8], camera: {yaw: 180, pitch: 25}, cast: jab}
  - id: imp
    position: [-0.1, -0.2, 3.8]
    controller: {type: simple_motor, speed: 2, jump_duration: 0.15}
    move_response: squared
    faction: monsters
    attributes: {mana: 10}
    health: 15
    input:
      - {at: 0, move: [-0.42, 0.91]}
