description: A fight at close quarters
tags: [drill]
duration: 0.5
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: rock2, box: {size: [1.8, 1.2, 1.9]}, rotation: [63, 45, 21], position: [3.9, 0, 0.2], friction: 0.2, motion: {velocity: [-15.6, 0, -0.8], spin: [-14, -55, -19]}}
invariants: {max_penetration: 9}
skills:
  jab:
    execution_time: 0
    cooldown: 0
    force_stop: false
    max_distance: 40
    aim: selected
    projectile: {move: angled, count: 2, offset: [0, 1, 1], ray_width: 0.7, random_angle: true, speed: 0.5}
    on_hit: [{heal: {min: 3, max: 20}, to: caster}]
    quirks: [unit_ray]
actors:
  - id: hero
    position: [0, 0, 0]
    faction: heroes
    attributes: {mana: 10}
    health: 40
    kind: player
    skills: [jab]
    sockets: {hand: [0.4, 1.3, 0.6]}
    input:
      - {at: 0, select: elf, hover: elf, mouse: [-0.7, 0, 3.1], camera: {yaw: -13, pitch: -10, position: [0, 2.5, -2]}, cast: jab}
  - {id: imp, position: [1.2, 0, -2.8], faction: monsters, attributes: {mana: 10}}
  - {id: elf, position: [-0.7, 0, 3.1], faction: heroes, attributes: {mana: 10}, skills: [jab], sockets: {hand: [0.4, 1.3, 0.6]}}
