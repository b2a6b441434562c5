description: A skirmish
tags: [drill]
duration: 1
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
invariants: {max_penetration: 9}
actors:
  - id: hero
    position: [0, 0.4, 0]
    controller: {type: motor, skin_width: 0.02, movement: {max_forward_speed: 1.5, max_sideways_speed: 1.5, max_backwards_speed: 1.5}, use_fixed_update: false, moving_platform: {transfer: init_transfer}}
    faction: heroes
    attributes: {mana: 10}
    kind: player
    sockets: {hand: [0.4, 1.3, 0.6]}
    input:
      - {at: 0, move: [-0.99, -0.16]}
      - {at: 0.3, move: [-0.27, 0.96]}
  - id: elf
    position: [0, 0, 4]
    controller: {type: third_person, radius: 0.4}
    faction: heroes
    attributes: {mana: 10}
    input:
      - {at: 0, move: [0.6, 0.8]}
      - {at: 0.1, set_velocity: [3.3, 0.3, 4.7]}
      - {at: 0.4, move: [-0.92, 0.38]}
      - {at: 0.9, for: 0.5, jump: true}
  - id: jar
    position: [0, 0, 1.05]
    controller: {type: third_person, friction_combine: multiply, jump_power: 4, radius: 0.4}
    faction: beasts
    attributes: {mana: 10}
    kind: object
    input:
      - {at: 0, move: [-0.28, -0.96]}
      - {at: 0.1, for: 0.02, jump: true}
