description: A skirmish
tags: [drill]
duration: 2.5
quirks: original
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
invariants: {max_penetration: 9}
skills:
  bolt:
    execution_time: 0.3
    cooldown: 0.2
    queueable: false
    must_face_target: true
    max_distance: 5
    targeting: selected
    aim: selected_direction
    projectile: {move: straight, between_delay: 0.07}
    on_hit: [{heal: 10, chance: 0.5}]
actors:
  - id: hero
    position: [0, 0.08, 0]
    controller: {type: simple_motor, jump_speed: 5, jump_duration: 0.15}
    yaw: 77
    move_response: squared
    faction: heroes
    attributes: {mana: 10}
    kind: player
    skills: [bolt]
    sockets: {hand: [0.4, 1.3, 0.6]}
    input:
      - {at: 0, move: [0.14, 0.05]}
      - {at: 0.1, cast: null}
      - {at: 0.5, move: [0.26, 0.96]}
      - {at: 1.3, move: [-0.86, 0.51]}
      - {at: 1.3, cast: null}
      - {at: 1.4, for: 0.5, jump: true}
      - {at: 1.5, select: orc, hover: orc, mouse: [-0.9, 1, -3.7], cast: bolt}
      - {at: 1.7, for: 1.5, crouch: true}
      - {at: 2, for: 0.1, jump: true}
  - id: orc
    position: [-1.5, 0, -3.7]
    controller: {type: third_person, gravity_multiplier: 1.5, radius: 0.4}
    faction: monsters
    attributes: {mana: 10}
    input:
      - {at: 0, move: [0.03, -0.5]}
      - {at: 0.8, for: 0.1, jump: true}
      - {at: 1.3, yaw: 196}
      - {at: 1.8, for: 0.4, control: false}
      - {at: 2.3, for: 0.5, jump: true}
