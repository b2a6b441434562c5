description: A fight at close quarters
tags: [drill]
duration: 1.5
tick_rate: 60
quirks: original
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: pane, box: {size: [0.6, 6, 0.1]}, position: [0.7, 0, 0.7], motion: {velocity: [0, 0, -1]}}
invariants: {max_penetration: 9}
skills:
  jab:
    execution_time: 0
    cooldown: 0.5
    perform_while_moving: true
    queueable: false
    targeting_angle: 20
    aim: selected
    on_hit: [{heal: 12, chance: 0.5}]
    on_effect: [{heal: 2}]
    projectile: {move: to_target, offset: [0, 0, 1], ray_width: 0.3}
    quirks: [first_collider_only, unit_ray, triggers_stop_shots]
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
      - {at: 0, select: orc, hover: orc, mouse: [-1.8, 0, 4], camera: {yaw: -24, pitch: -10}, cast: jab}
      - {at: 1, cast: jab}
  - id: orc
    position: [0, -0.2, 2]
    controller: {type: motor, movement: {max_forward_speed: 5, max_sideways_speed: 0, max_backwards_speed: 5, gravity: 25}, use_fixed_update: false}
    move_space: actor
    faction: monsters
    attributes: {mana: 10}
    input:
      - {at: 0, move: [-0.15, -0.01]}
      - {at: 0.3, camera: {yaw: 304, pitch: -34}}
      - {at: 0.6, teleport: [0.5, 0.9, -0.4]}
      - {at: 1.4, move: [-0.64, 0.77]}
