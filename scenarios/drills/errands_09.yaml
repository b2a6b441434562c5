description: Actors find their way
tags: [drill]
duration: 1
tick_rate: 10
frame_rate: 24
level:
  - {id: floor, box: {size: [70, 1, 16]}, position: [0, -0.5, 0]}
  - {id: shelf2, box: {size: [4, 0.1, 1.5]}, rotation: [-50, 360, 0], position: [-1.4, 0.77, 2.6]}
invariants: {max_penetration: 9}
skills:
  jab:
    aim: selected
    max_distance: 6
    execution_time: 0.2
    cooldown: 0.4
    on_hit: [{damage: 10}]
    projectile: {move: to_target}
    hit_height: 15
actors:
  - id: hero
    faction: heroes
    position: [0, 0.1, 0]
    controller: {type: simple_motor, skin_width: 0.02, speed: 4}
    navigate: true
    skills: [jab]
    input:
      - {at: 0, attack: {target: orc, skill: jab}}
  - id: orc
    position: [-6, 0.08, 2.4]
    controller: {type: simple_motor, speed: 4}
    faction: monsters
    input:
      - {at: 0, move: [0.05, -1]}
      - {at: 0.3, camera: {yaw: 194, pitch: 42}}
      - {at: 0.8, move: [0.6, -0.8]}
      - {at: 0.9, for: 0.02, jump: true}
