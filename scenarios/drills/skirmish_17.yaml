description: A skirmish
tags: [drill]
duration: 1.5
frame_rate: 75
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: wall3, box: {size: [4.5, 6, 0.5]}, rotation: [-25, 71, 0], position: [2, 0, 2.2]}
invariants: {max_penetration: 9}
skills:
  jab:
    perform_while_moving: true
    queueable: false
    aim: selected
    projectile: {move: angled, between_delay: 0.07, destroy_on_hit: false, socket: hand, logic: {name: bounce, bounces: 1, restitution: 0.6}}
    on_hit: [{knockback: {min: 2, max: 6}}, {damage: {min: 5, max: 70}}]
    on_effect: [{heal: 2}]
actors:
  - id: hero
    position: [0, 0, 0]
    faction: heroes
    attributes: {mana: 10}
    kind: player
    skills: [jab]
    sockets: {hand: [0.4, 1.3, 0.6]}
    input:
      - {at: 0, select: orc, mouse: [0, 0, 1.05], yaw: 15, cast: jab}
  - {id: orc, position: [0, 0, 1.05], faction: monsters, attributes: {mana: 10}}
relations:
  - {between: [heroes, monsters], status: friendly}
