description: An attacker finds its way and its range
tags: [drill]
duration: 1.5
level:
  - {id: floor, box: {size: [16, 1, 16]}, position: [-70, -9.5, 90]}
  - {id: hill2, heightfield: {heights: [[0.3, 0.4, 0.6, 0, 0.3], [0.1, 0.7, 0.1, 0.5, 0.8], [1, 1, 0.7, 0.4, 0.5], [0.1, 1.3, 0.2, 0.4, 1.3]], size: [3.3, 1, 5.3], unity_diagonals: true}, position: [-71.8, -9.4, 87.2]}
  - {id: hill3, heightfield: {heights: [[0.1, 0.5, 1.2, 0], [0.9, 0.1, 0.5, 0.3], [0.4, 0.9, 0.1, 1.3], [0.1, 0.4, 1.3, 0.2]], size: [5.3, 1, 6.8]}, position: [-73, -9, 90], scale: [0.8, 1.3, -1]}
tick_rate: 10
invariants: {max_penetration: 9}
skills:
  jab:
    aim: selected
    max_distance: 1.5
    execution_time: 0.2
    cooldown: 0.4
    on_hit: [{damage: 60}]
    projectile: {move: to_target}
    hit_height: 15
    obstacle_layers: []
actors:
  - id: hero
    faction: heroes
    position: [-70, -8.9, 90]
    controller: {type: motor, skin_width: 0.05, slope_limit: 90, movement: {max_forward_speed: 5, max_sideways_speed: 5, max_backwards_speed: 5, gravity: 25, max_fall_speed: 4, max_air_acceleration: 7, slope_speed_curve: [[-40, 1], [0, 1, 0.03, 0], [50, 0.4]]}}
    navigate: true
    skills: [jab]
    input:
      - {at: 0, select: orc, cast: jab}
  - {id: orc, position: [-75.2, -9, 85.5], faction: monsters}
