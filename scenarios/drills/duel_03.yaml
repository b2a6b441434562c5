description: A fight at close quarters
tags: [drill]
duration: 1
seed: 28
frame_rate: 120
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: wall1, box: {size: [6.9, 6, 0.5]}, rotation: [0, 90, 0], position: [1.2, 0, 0.4], layer: frosted_glass}
invariants: {max_penetration: 9}
skills:
  bolt:
    execution_time: 0.1
    cooldown: 0
    force_stop: false
    queueable: false
    max_distance: 5
    targeting_radius: 4
    hit_height: 10
    aim: camera_forward
    projectile: {move: angled, count: 2, create_delay: 0.1, between_delay: 0.07, max_live_time: 0.3, random_angle: true, offset: [0.5, 0, 2.5]}
    on_hit: [{damage: 25}]
actors:
  - id: hero
    position: [0, 0, 0]
    pivot_height: 0.8
    faction: heroes
    attributes: {mana: 10}
    kind: player
    skills: [bolt]
    sockets: {hand: [0.4, 1.3, 0.6]}
    input:
      - {at: 0.5, select: orc, hover: orc, mouse: [0, 1, 30], camera: {yaw: 0, pitch: -10}, yaw: 0, cast: bolt}
  - id: orc
    position: [0.6, 0, 2]
    faction: monsters
    attributes: {mana: 10}
    health: 15
    skills: [bolt]
    sockets: {hand: [0.4, 1.3, 0.6]}
    input:
      - {at: 0, cast: null}
      - {at: 0.5, select: hero, hover: hero, camera: {yaw: 180, pitch: 8}, cast: bolt}
  - {id: imp, position: [0.3, 2, -2.2], faction: monsters, attributes: {mana: 10}}
  - id: elf
    position: [0, 0, 4]
    faction: heroes
    attributes: {mana: 10}
    health: 40
    skills: [bolt]
    sockets: {hand: [0.4, 1.3, 0.6]}
    input:
      - {at: 0, select: jar, hover: jar, mouse: [-0.1, 0, -4], yaw: -179, cast: bolt}
      - {at: 0.5, select: imp, hover: imp, mouse: [0.3, 1, -2.2], camera: {yaw: 177, pitch: 25}, yaw: 177, cast: bolt}
  - id: jar
    position: [-0.1, 0.3, -4]
    controller: {type: third_person, friction_combine: maximum, gravity_multiplier: 3, move_speed_multiplier: 1.5, radius: 0.4}
    faction: monsters
    attributes: {mana: 10}
    health: 15
    kind: object
    skills: [bolt]
    sockets: {hand: [0.4, 1.3, 0.6]}
    input:
      - {at: 0, move: [-0.5, -0.02]}
