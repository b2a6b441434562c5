description: A skirmish
tags: [drill]
duration: 1
tick_rate: 20
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
invariants: {max_penetration: 9}
skills:
  bolt:
    perform_while_moving: true
    must_face_target: true
    aim: actor_direction
    projectile: {move: straight, count: 2, fizzle_distance: 7, socket: hand}
    on_hit: [{heal: {min: 3, max: 20}}]
actors:
  - id: hero
    position: [0, 0.4, 0]
    controller: {type: simple_motor, radius: 0.4, jump_duration: 0.15}
    faction: heroes
    attributes: {mana: 10}
    kind: player
    skills: [bolt]
    sockets: {hand: [0.4, 1.3, 0.6]}
    input:
      - {at: 0, move: [-0.12, 0.09]}
      - {at: 0.1, select: imp, hover: imp, mouse: [2, 0, -3.9], camera: {yaw: 160, pitch: 0}, cast: bolt}
      - {at: 0.8, for: 0.02, jump: true}
  - id: orc
    position: [0, 0, 4]
    faction: beasts
    attributes: {mana: 10}
    skills: [bolt]
    sockets: {hand: [0.4, 1.3, 0.6]}
    input:
      - {at: 0.5, cast: bolt}
  - {id: imp, position: [1.4, 0, -3.9], faction: monsters, attributes: {mana: 10}, health: 15}
  - id: elf
    position: [-0.2, 0, 3.8]
    faction: heroes
    attributes: {mana: 10}
    health: 15
    skills: [bolt]
    sockets: {hand: [0.4, 1.3, 0.6]}
    input:
      - {at: 0.5, select: hero, mouse: [0.6, 1, 0], camera: {yaw: 177, pitch: -10}, yaw: 192, cast: bolt}
  - id: jar
    position: [0.8, 0.3, -3.3]
    controller: {type: third_person, friction: 0.3, move_speed_multiplier: 0.6, radius: 0.4, height: 1.9}
    faction: monsters
    attributes: {mana: 10}
    kind: object
    input:
      - {at: 0, move: [-0.05, -1]}
      - {at: 0.8, set_velocity: [0.5, -2.2, 6]}
relations:
  - {from: monsters, to: heroes, status: friendly}
