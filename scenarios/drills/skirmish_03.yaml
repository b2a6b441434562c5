description: A skirmish
tags: [drill]
duration: 0.5
frame_rate: 12
gravity: 6
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
invariants: {max_penetration: 9}
skills:
  bolt:
    execution_time: 0.1
    cooldown: 0.2
    perform_while_moving: true
    queueable: false
    max_distance: 40
    targeting_angle: 360
    targeting_radius: 4
    aim: click_position
    activation: passive
    pulse: 0.3
    instant: {max_targets: 4}
    on_hit: [{add: {mana: {min: -9, max: 9}}}, {knockback: {min: 2, max: 6}}]
actors:
  - id: hero
    position: [0, 0, 0]
    controller: {type: third_person, friction: 1, move_speed_multiplier: 1.5}
    faction: heroes
    attributes: {mana: 10}
    health: 40
    kind: player
    skills: [bolt]
    sockets: {hand: [0.4, 1.3, 0.6]}
    input:
      - {at: 0, move: [0.12, -0.09]}
      - {at: 0.1, select: jar, hover: jar, mouse: [0.6, 1, -3], camera: {yaw: 169, pitch: 0}, yaw: 184, cast: bolt}
  - id: elf
    position: [-4.4, 0.08, -0.3]
    controller: {type: simple_motor, slope_limit: 60, min_move_distance: 0.01, speed: 2, jump_duration: 0.15}
    faction: heroes
    attributes: {mana: 10}
    skills: [bolt]
    sockets: {hand: [0.4, 1.3, 0.6]}
    input:
      - {at: 0, move: [0.12, -0.1]}
      - {at: 0.1, select: jar, hover: jar, mouse: [1.2, 1, -3], yaw: 118, cast: bolt}
  - {id: jar, position: [0.6, 2, -3], pivot_height: 0.8, faction: beasts, attributes: {mana: 10}, health: 40, kind: object}
relations:
  - {from: monsters, to: heroes, status: neutral}
