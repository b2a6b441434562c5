description: An attacker finds its way and its range
tags: [drill]
duration: 1
level:
  - {id: floor, box: {size: [24, 1, 16]}, position: [0, -0.5, 0]}
  - {id: ramp2, ramp: {width: 2.6, length: 1, angle: 60}, rotation: [0, 360, 0], position: [-1.6, 0, 3.4]}
  - {id: fence, box: {size: [5, 1.8, 0.3]}, position: [-2.4, 0, 4.2], rotation: [0, 115, 0]}
tick_rate: 10
invariants: {max_penetration: 9}
skills:
  jab:
    aim: selected
    max_distance: 6
    execution_time: 0.2
    cooldown: 0.4
    on_hit: [{damage: 10}]
    projectile: {move: to_target, offset: [0.6, 1, 0.3], max_live_time: 0}
    force_stop: false
actors:
  - id: hero
    faction: heroes
    position: [0, 0.1, 0]
    controller: {type: motor, height: 2.2, min_move_distance: 0.01, movement: {max_forward_speed: 5, max_sideways_speed: 5, max_backwards_speed: 5, max_air_acceleration: 7}, jumping: {base_height: 0.4, extra_height: 0}, use_fixed_update: false}
    navigate: true
    skills: [jab]
    input:
      - {at: 0, attack: {target: orc, skill: jab}}
  - {id: orc, position: [-3, 0, 5.2], faction: monsters}
