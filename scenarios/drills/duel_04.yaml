description: A fight at close quarters
tags: [drill]
duration: 2
frame_rate: 35
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: wall4, box: {size: [2.2, 6, 0.5]}, rotation: [-25, 120, 0], position: [1, 0, -1.4], layer: frosted_glass}
invariants: {max_penetration: 9}
skills:
  bolt:
    hit_height: 90
    aim: click_position
    projectile: {move: straight, offset: [0, 0, 1], max_live_time: 1, logic: {name: bounce}, speed: 0.5}
    on_hit: [{damage: {min: 5, max: 30}}]
actors:
  - id: hero
    position: [0, 0, 0]
    faction: heroes
    attributes: {mana: 10}
    kind: player
    skills: [bolt]
    sockets: {hand: [0.4, 1.3, 0.6]}
    input:
      - {at: 1, select: orc, hover: orc, mouse: [0, 0, 3.3], cast: bolt}
      - {at: 1.5, cast: null}
  - {id: orc, position: [0, 0, 1.3], faction: beasts, attributes: {mana: 10}}
  - {id: imp, position: [-2, 2, -0.6], faction: beasts, attributes: {mana: 10}, health: 15}
