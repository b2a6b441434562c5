description: An attacker finds its way and its range
tags: [drill]
duration: 0.5
tick_rate: 10
level:
  - {id: floor, box: {size: [16, 1, 24]}, position: [-70, -0.5, 45]}
invariants: {max_penetration: 9}
skills:
  jab:
    aim: selected
    max_distance: 6
    execution_time: 0.2
    cooldown: 0.4
    on_hit: [{damage: 10}]
    projectile: {move: to_target, offset: [0, 1.9, 0.3], fizzle_distance: 2.5, max_live_time: 0}
    force_stop: false
    require: {health: {max: 200}}
    must_face_target: true
actors:
  - id: hero
    faction: heroes
    position: [-70, 0.1, 45]
    controller: {type: third_person, friction_combine: maximum, radius: 0.4, height: 0.8}
    navigate: true
    skills: [jab]
    input:
      - {at: 0, attack: {target: orc, skill: jab}}
  - {id: orc, position: [-68.6, 1.5, 39.7], faction: monsters}
