description: A skirmish
tags: [drill]
duration: 0.5
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
invariants: {max_penetration: 9}
skills:
  bolt:
    execution_time: 0
    force_stop: false
    auto_queue: true
    aim: selected
    projectile: {move: to_target, speed: 90, create_delay: 0.1, fizzle_distance: 3, destroy_on_hit: false, follow: true, logic: {name: ballistic, gravity: 0, lob: 1}}
    secondary: {max_targets: 1, check_height: 0.4}
    on_secondary_hit: [{knockback: 3}]
    on_hit: [{damage: 12, chance: 0.5}]
actors:
  - id: hero
    position: [0, 0.08, 0]
    controller: {type: simple_motor, slope_limit: 90, min_move_distance: 0, jump_speed: 5}
    faction: heroes
    attributes: {mana: 10}
    kind: player
    skills: [bolt]
    sockets: {hand: [0.4, 1.3, 0.6]}
    input:
      - {at: 0, move: [-0.46, -0.2]}
  - id: jar
    position: [0.7, 2, 1.7]
    faction: monsters
    attributes: {mana: 10}
    health: 40
    kind: object
    skills: [bolt]
    sockets: {hand: [0.4, 1.3, 0.6]}
    input:
      - {at: 0, queue_if_empty: {skill: bolt, target: hero}}
