description: A skirmish
tags: [drill]
duration: 1.5
quirks: [stops_when_refused, single_shot_no_delay, steep_movers_climbed, hit_height_from_pivot]
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
invariants: {max_penetration: 9}
skills:
  jab:
    execution_time: 0.3
    force_stop: false
    max_distance: 40
    valid_targets: [friendly, player]
    aim: selected
    instant: {}
    on_hit: [{knockback: {min: 2, max: 6}}, {heal: {min: 3, max: 20}, chance: 0.5}]
    on_effect: [{heal: 2}]
  bolt:
    cooldown: 0
    perform_while_moving: true
    force_stop: false
    aim: selected_direction
    instant: {hit_delay: 0.2}
    secondary: {max_targets: 2, range: 2, check_height: 0.4}
    on_secondary_hit: [{knockback: {min: 2, max: 6}}]
    on_hit: [{damage: {min: 5, max: 30}}, {damage: {min: 5, max: 70}, chance: 0.5}]
actors:
  - id: hero
    position: [0, 0, 0]
    pivot_height: 0.8
    faction: heroes
    attributes: {mana: 10}
    kind: player
    skills: [jab, bolt]
    sockets: {hand: [0.4, 1.3, 0.6]}
    input:
      - {at: 0, select: orc, hover: orc, mouse: [0.2, 1, 6.8], camera: {yaw: 2, pitch: 8, position: [0, 2.5, -2]}, cast: jab}
      - {at: 0.5, cast: null}
      - {at: 1, select: jar, hover: jar, mouse: [0.5, 1, -3.5], camera: {yaw: 172, pitch: -10, position: [0, 2.5, -2]}, yaw: 172, cast: jab}
  - id: orc
    position: [0.2, 0.4, 6.8]
    controller: {type: motor, movement: {max_forward_speed: 5, max_sideways_speed: 2, max_backwards_speed: 5}, use_fixed_update: false}
    faction: beasts
    attributes: {mana: 10}
    input:
      - {at: 0, move: [0.11, 0.1]}
      - {at: 0.1, teleport: [2.2, 0.7, -2.1]}
      - {at: 0.4, for: 0.4, walk: true}
      - {at: 0.9, move: [0.86, 0.52]}
  - id: imp
    position: [0.6, 0, -1]
    controller: {type: simple_motor, skin_width: 0.05}
    pivot_height: 0.4
    faction: monsters
    attributes: {mana: 10}
    input:
      - {at: 0, move: [-0.13, -0.07]}
      - {at: 0.1, yaw: 95}
      - {at: 0.4, move: [0.15, -0.03]}
      - {at: 0.7, move: [0.15, -0.01]}
      - {at: 0.8, for: 0.02, jump: true}
  - id: elf
    position: [0.2, 0, -4]
    controller: {type: third_person, mass: 2, gravity_multiplier: 1.5, jump_power: 4}
    faction: heroes
    attributes: {mana: 10}
    input:
      - {at: 0, move: [-0.23, -0.97]}
      - {at: 0.8, set_velocity: [3.3, 4.9, 6.1]}
      - {at: 1.3, move: [0.23, -0.45]}
  - id: jar
    position: [0.5, 2, -3.5]
    pivot_height: 0.8
    faction: beasts
    attributes: {mana: 10}
    health: 15
    kind: object
    skills: [jab, bolt]
    sockets: {hand: [0.4, 1.3, 0.6]}
    input:
      - {at: 0, select: hero, hover: hero, mouse: [0.6, 0, 0], cast: jab}
      - {at: 0.5, select: imp, mouse: [0.6, 0, -1], camera: {yaw: 2, pitch: 0}, cast: jab}
      - {at: 1, cast: bolt}
