description: A fight at close quarters
tags: [drill]
duration: 2.5
tick_rate: 30
seed: 18
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: wall2, box: {size: [6.4, 6, 0.5]}, rotation: [35, 291, 0], position: [-2.5, 0, 0.9], layer: frosted_glass}
invariants: {max_penetration: 9}
skills:
  bolt:
    execution_time: 0
    cooldown: 0.5
    perform_while_moving: true
    must_face_target: true
    targeting_radius: 0.8
    hit_height: 90
    valid_targets: [hostile, neutral, object]
    aim: actor_direction
    on_hit: [{damage: 16, to: target}]
    on_effect: [{heal: 2}]
    projectile: {move: to_target, offset: [0.5, 0, 1], ray_width: 0.9}
    obstacle_layers: [frosted_glass, default]
actors:
  - id: hero
    position: [0, 0, 0]
    faction: heroes
    attributes: {mana: 10}
    kind: player
    skills: [bolt]
    sockets: {hand: [0.4, 1.3, 0.6]}
    input:
      - {at: 0, select: imp, mouse: [1.8, 1, 2.4], camera: {yaw: 27, pitch: 25}, yaw: 0, cast: bolt}
      - {at: 0.5, select: imp, hover: imp, mouse: [1.2, 1, 2.4], cast: bolt}
      - {at: 1, cast: bolt}
      - {at: 1.5, queue_if_empty: {skill: bolt, point: [-4.5, 0, 1]}}
  - id: imp
    position: [1.2, 1.8, 2.4]
    controller: {type: motor, radius: 0.3, min_move_distance: 0.01, movement: {max_forward_speed: 1.5, max_sideways_speed: 1.5, max_backwards_speed: 0, max_air_acceleration: 7}, use_fixed_update: false, moving_platform: {transfer: perma_locked}, sliding: {speed: 5}}
    move_response: squared
    faction: beasts
    attributes: {mana: 10}
    input:
      - {at: 0, move: [0.97, 0.25]}
      - {at: 0.8, move: [-0.91, -0.42]}
      - {at: 0.9, move: [0.54, -0.84]}
      - {at: 1.4, move: [0.96, -0.27]}
      - {at: 1.9, for: 0.1, jump: true}
