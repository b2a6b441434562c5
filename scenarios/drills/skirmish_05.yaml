description: A skirmish
tags: [drill]
duration: 1.5
frame_rate: 12
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
invariants: {max_penetration: 9}
skills:
  jab:
    execution_time: 0.1
    perform_while_moving: true
    targeting_angle: 120
    targeting_radius: 4
    targeting: self
    aim: actor_direction
    instant: {max_targets: 4, hit_delay: 0.2}
    on_hit: [{add: {mana: {min: -9, max: 9}}}, {damage: 25}]
  bolt:
    force_stop: false
    queueable: false
    must_face_target: true
    valid_targets: [player, friendly, neutral, hostile, object]
    aim: mouse_direction
    activation: passive
    pulse: 0.3
    projectile: {move: straight, speed: 90}
    on_hit: [{knockback: 4}]
actors:
  - id: hero
    position: [0, 0, 0]
    faction: heroes
    attributes: {mana: 10}
    kind: player
    skills: [jab, bolt]
    sockets: {hand: [0.4, 1.3, 0.6]}
    input:
      - {at: 0, select: orc, mouse: [-0.1, 0, 1.5], cast: jab}
      - {at: 0.5, queue_if_empty: {skill: bolt, point: [-2, 0, 4.4]}}
      - {at: 1, select: imp, hover: imp, mouse: [-1.4, 1, 4.4], camera: {yaw: -24, pitch: 0}, yaw: -24, cast: jab}
  - id: orc
    position: [-0.7, 0, 1.5]
    controller: {type: motor, height: 0.9, movement: {max_forward_speed: 1.5, max_sideways_speed: 1.5, max_backwards_speed: 0, gravity: 16}, use_fixed_update: false, moving_platform: {transfer: init_transfer}}
    faction: monsters
    attributes: {mana: 10}
    skills: [jab, bolt]
    sockets: {hand: [0.4, 1.3, 0.6]}
    input:
      - {at: 0, move: [-0.5, 0.87]}
      - {at: 0, queue_if_empty: {skill: bolt, target: imp}}
      - {at: 0.5, move: [-0.92, 0.4]}
      - {at: 0.5, select: hero, hover: hero, camera: {yaw: 155, pitch: -10, position: [-0.7, 2.5, -0.5]}, cast: bolt}
      - {at: 0.6, for: 0.1, jump: true}
      - {at: 0.6, cast: bolt}
      - {at: 0.9, yaw: 92}
      - {at: 1, select: hero, hover: hero, mouse: [0.6, 0, 0], camera: {yaw: 155, pitch: 0, position: [-0.7, 2.5, -0.5]}, yaw: 170, cast: jab}
      - {at: 1.4, move: [0.42, 0.27]}
  - {id: imp, position: [-2, 0, 4.4], faction: beasts, attributes: {mana: 10}}
relations:
  - {from: heroes, to: monsters, status: friendly}
