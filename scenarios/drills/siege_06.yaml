description: An attacker finds its way and its range
tags: [drill]
duration: 5
level:
  - {id: floor, box: {size: [16, 1, 24]}, position: [60, -0.5, 90]}
  - {id: hill2, heightfield: {heights: [[1, 0.2, 0.5], [0.4, 0.1, 1.1], [0.4, 1.3, 0.3]], size: [5.8, 1, 4.9]}, position: [59.5, -0.2, 88.4], scale: [1.4, 0.7, 1.2]}
  - {id: ramp3, ramp: {width: 3.3, length: 3, angle: 40}, rotation: [0, 333, 0], position: [59, 0, 92]}
  - {id: fence, box: {size: [5, 1.8, 0.3]}, position: [59.4, 0, 86.3], rotation: [0, 172, 0]}
tick_rate: 10
invariants: {max_penetration: 9}
skills:
  jab:
    aim: selected
    max_distance: 6
    execution_time: 0.2
    cooldown: 0.4
    on_hit: [{damage: 60}]
    projectile: {move: straight, offset: [0.6, 0.3, 0.3]}
    perform_while_moving: true
    hit_height: 15
    obstacle_layers: []
    force_stop: false
    must_face_target: true
actors:
  - id: hero
    faction: heroes
    position: [60, 0.1, 90]
    controller: {type: third_person, mass: 2, slope_limit: 60, move_speed_multiplier: 1.5, radius: 0.4, height: 1.9}
    navigate: true
    skills: [jab]
    input:
      - {at: 0, attack: {target: orc, skill: jab}}
  - id: orc
    position: [59.3, 0, 85.4]
    controller: {type: simple_motor, skin_width: 0.12, slope_limit: 90, min_move_distance: 0, jump_duration: 0.15}
    faction: monsters
    input:
      - {at: 0, move: [-0.91, 0.41]}
      - {at: 0.3, move: [-0.6, -0.8]}
      - {at: 1.5, move: [-1, 0.01]}
      - {at: 1.6, for: 0.1, jump: true}
      - {at: 1.9, camera: {yaw: 328, pitch: -34}}
      - {at: 3.1, move_to: [58.1, 0, 90.4]}
      - {at: 3.4, move_to: [57, 0, 91.3]}
      - {at: 3.9, move: [0.52, -0.86]}
      - {at: 4.4, yaw: 150}
      - {at: 4.9, for: 0.1, jump: true}
