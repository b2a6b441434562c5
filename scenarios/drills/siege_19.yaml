description: An attacker finds its way and its range
tags: [drill]
duration: 1
frame_rate: 24
level:
  - {id: floor, box: {size: [16, 1, 16]}, position: [0, -0.5, 0]}
  - {id: hull4, mesh: {vertices: [[-0.5, -0.2, -0.3], [1.2, 0.1, 1.3], [-1.3, -0.2, 0.4], [0.7, 1.1, 0.9], [0.3, -0.8, -0.9], [1.3, -0.8, -0.7]], convex: true}, position: [0.3, 0, -1.5]}
  - {id: fence, box: {size: [5, 1.8, 0.3]}, position: [3, 0, 1.6], rotation: [0, 0, 0]}
tick_rate: 20
invariants: {max_penetration: 9}
skills:
  jab:
    aim: selected
    max_distance: 6
    execution_time: 0.2
    cooldown: 0.4
    on_hit: [{damage: 10}]
    hit_height: 15
    projectile: {move: straight, offset: [0, 0.3, 0.3], fizzle_distance: 2.5, ray_width: 0.3}
    force_stop: false
    require: {health: {max: 200}}
actors:
  - id: hero
    faction: heroes
    position: [0, 0.1, 0]
    controller: {type: simple_motor, speed: 4, jump_speed: 5}
    navigate: true
    skills: [jab]
    input:
      - {at: 0, attack: {target: orc, skill: jab}}
  - {id: orc, position: [3.7, 0, 2], faction: monsters}
