description: An attacker finds its way and its range
tags: [drill]
duration: 0.5
level:
  - {id: floor, box: {size: [70, 1, 16]}, position: [0, -0.5, 0]}
  - {id: wall1, box: {size: [4, 6, 0.5]}, rotation: [35, 390, 0], position: [-0.6, 0, 1.5]}
  - {id: fence, box: {size: [5, 1.8, 0.3]}, position: [-4.6, 0, 1.1], rotation: [0, 109, 0]}
tick_rate: 10
invariants: {max_penetration: 9}
skills:
  jab:
    aim: selected
    max_distance: 6
    execution_time: 0.2
    cooldown: 0.4
    on_hit: [{damage: 10}]
    projectile: {move: to_target, offset: [0.6, 0.3, 0.3]}
    perform_while_moving: true
    require: {health: {max: 200}}
    must_face_target: true
actors:
  - id: hero
    faction: heroes
    position: [0, 0.1, 0]
    controller: {type: motor, height: 1.6, movement: {max_forward_speed: 5, max_sideways_speed: 5, max_backwards_speed: 5, max_fall_speed: 4}, moving_platform: {transfer: perma_locked}}
    navigate: true
    skills: [jab]
    input:
      - {at: 0, attack: {target: orc, skill: jab}}
  - {id: orc, position: [-5.8, 1.5, 1.4], faction: monsters}
