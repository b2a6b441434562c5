description: A fight at close quarters
tags: [drill]
duration: 0.5
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: wall1, box: {size: [3, 6, 0.5]}, rotation: [35, 329, 0], position: [-1.1, 0, 0.6], layer: frosted_glass}
invariants: {max_penetration: 9}
skills:
  jab:
    perform_while_moving: true
    queueable: false
    must_face_target: true
    max_distance: 3
    hit_height: 90
    aim: camera_direction
    projectile: {move: straight, count: 3, speed: 4, max_live_time: 0.3, secondary_on_fizzle: true, offset: [0.5, 1, 2.5]}
    secondary: {max_targets: 2, obstacle_check: true}
    on_secondary_hit: [{damage: 37}]
    on_hit: [{damage: {min: 5, max: 70}}, {heal: {min: 3, max: 20}, chance: 0.5, to: caster}]
    on_activate: [{add: {mana: -4}}]
actors:
  - id: hero
    position: [0, 0, 0]
    faction: heroes
    attributes: {mana: 10}
    kind: player
    skills: [jab]
    sockets: {hand: [0.4, 1.3, 0.6]}
    input:
      - {at: 0, select: imp, mouse: [0.6, 0, 30], camera: {yaw: 0, pitch: -10}, cast: jab}
  - {id: orc, position: [0.6, 0, 1.3], faction: monsters, attributes: {mana: 10}, health: 40}
  - id: imp
    position: [0, 0, 30]
    controller: {type: motor, movement: {max_forward_speed: 5, max_sideways_speed: 5, max_backwards_speed: 0, max_fall_speed: 4, max_air_acceleration: 7}, jumping: {base_height: 0.4, extra_height: 0.8}}
    yaw: 18
    move_space: actor
    faction: beasts
    attributes: {mana: 10}
    input:
      - {at: 0, move: [0.98, -0.22]}
      - {at: 0.1, move: [0.08, 0.12]}
