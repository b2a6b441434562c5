description: An attacker finds its way and its range
tags: [drill]
duration: 0.5
frame_rate: 35
level:
  - {id: floor, box: {size: [24, 1, 16]}, position: [60, -9.5, 90]}
  - {id: kerb1, box: {size: [3.6, 0.9, 1.4]}, rotation: [0, 12, 0], position: [61.1, -9, 95.1]}
  - {id: roof3, box: {size: [4.2, 0.2, 4.4]}, rotation: [-15, 245, 0], position: [57.6, -6.3, 88.9]}
tick_rate: 10
invariants: {max_penetration: 9}
skills:
  jab:
    aim: selected
    max_distance: 6
    execution_time: 0.2
    cooldown: 0.4
    on_hit: [{damage: 10}]
    perform_while_moving: true
    projectile: {move: straight, offset: [0.6, 0.3, 0.3], fizzle_distance: 2.5, max_live_time: 0}
actors:
  - id: hero
    faction: heroes
    position: [60, -8.9, 90]
    controller: {type: simple_motor, radius: 0.4, skin_width: 0.12, min_move_distance: 0, jump_duration: 0.15}
    navigate: true
    skills: [jab]
    input:
      - {at: 0, attack: {target: orc, skill: jab}}
  - {id: orc, position: [54.7, -9, 93.1], faction: monsters}
