description: A skirmish
tags: [drill]
duration: 2
frame_rate: 12
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
invariants: {max_penetration: 9}
skills:
  jab:
    execution_time: 0
    cooldown: 0.5
    perform_while_moving: true
    force_stop: false
    max_distance: 40
    aim: crosshair
    projectile: {move: angled, count: 2, create_delay: 0.1, random_angle: true}
    on_hit: [{add: {mana: {min: -9, max: 9}}, to: target}, {damage: {min: 5, max: 70}}]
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
      - {at: 0, select: orc, hover: orc, camera: {yaw: 0, pitch: 0}, yaw: 0, cast: jab}
      - {at: 0.5, cast: jab}
      - {at: 1, cast: null}
      - {at: 1.5, select: orc, hover: orc, mouse: [0, 1, 30], camera: {yaw: 0, pitch: 25}, cast: jab}
  - {id: orc, position: [0, 0, 30], faction: monsters, attributes: {mana: 10}}
