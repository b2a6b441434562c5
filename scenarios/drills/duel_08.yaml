description: A fight at close quarters
tags: [drill]
duration: 1
frame_rate: 35
quirks: original
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: pane, box: {size: [4, 6, 0.1]}, position: [0.7, 0, 1.05]}
invariants: {max_penetration: 9}
skills:
  jab:
    cooldown: 0
    force_stop: false
    targeting_radius: 4
    aim: camera_direction
    secondary: {max_targets: 2, obstacle_check: true}
    on_secondary_hit: [{heal: 16}]
    on_hit: [{heal: {min: 3, max: 20}}]
    projectile: {move: straight, offset: [0, 1.6, 1]}
actors:
  - id: hero
    position: [0, 0, 0]
    faction: heroes
    attributes: {mana: 10}
    kind: player
    skills: [jab]
    sockets: {hand: [0.4, 1.3, 0.6]}
    input:
      - {at: 0.5, select: orc, hover: orc, mouse: [0, 0, 1.05], camera: {yaw: 0, pitch: 8}, yaw: 0, cast: jab}
  - id: orc
    position: [0.6, 0, 1.05]
    controller: {type: simple_motor, slope_limit: 90, speed: 2, jump_speed: 5}
    faction: monsters
    attributes: {mana: 10}
    health: 15
    skills: [jab]
    sockets: {hand: [0.4, 1.3, 0.6]}
    input:
      - {at: 0, move: [-0.15, -0.02]}
      - {at: 0, cast: jab}
