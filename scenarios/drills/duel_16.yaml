description: A fight at close quarters
tags: [drill]
duration: 0.5
seed: 19
quirks: [hit_height_from_pivot, tall_auto_crouch, triggers_stop_shots, muzzle_past_wall]
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: wall1, box: {size: [5.3, 6, 0.5]}, rotation: [0, 121, 0], position: [1.2, 0, -0.7], layer: frosted_glass}
  - {id: ball2, sphere: {radius: 0.7}, position: [1.8, 0.3, -1.5]}
invariants: {max_penetration: 9}
actors:
  - {id: hero, position: [0, 0, 0], faction: heroes, attributes: {mana: 10}, kind: player, sockets: {hand: [0.4, 1.3, 0.6]}}
  - id: orc
    position: [1, 0.4, -0.7]
    controller: {type: simple_motor, radius: 0.6, speed: 2, jump_duration: 0.15}
    faction: monsters
    attributes: {mana: 10}
    input:
      - {at: 0, move: [0.1, -0.49]}
  - id: imp
    position: [-0.6, 2, -2.3]
    controller: {type: third_person, gravity_multiplier: 1.5, jump_power: 4, radius: 0.4, height: 0.8}
    faction: monsters
    attributes: {mana: 10}
    health: 40
    input:
      - {at: 0, move: [0.85, 0.53]}
  - id: elf
    position: [1.3, 0.03, 1.2]
    controller: {type: motor, radius: 0.6, slope_limit: 60, movement: {max_forward_speed: 5, max_sideways_speed: 2, max_backwards_speed: 5}, use_fixed_update: false, moving_platform: {transfer: init_transfer}}
    faction: heroes
    attributes: {mana: 10}
    health: 15
    input:
      - {at: 0, move: [0.35, -0.36]}
      - {at: 0.3, for: 0.4, walk: true}
relations:
  - {between: [heroes, monsters], status: friendly}
