description: An attacker finds its way and its range
tags: [drill]
duration: 0.5
frame_rate: 120
level:
  - {id: floor, box: {size: [70, 1, 24]}, position: [-70, -9.5, 90]}
  - {id: wall2, box: {size: [5.7, 6, 0.2]}, rotation: [35, 86, 0], position: [-67.8, -9, 91.5], scale: [-1.2, 1, 0.8]}
tick_rate: 10
invariants: {max_penetration: 9}
skills:
  jab:
    aim: selected
    max_distance: 6
    execution_time: 0.2
    cooldown: 0.4
    on_hit: [{damage: 60}]
    projectile: {move: straight, offset: [0.6, 0.3, 0.3], ray_width: 0.3}
    perform_while_moving: true
    must_face_target: true
actors:
  - id: hero
    faction: heroes
    position: [-70, -8.9, 90]
    controller: {type: third_person, mass: 2, friction_combine: multiply, slope_limit: 60, move_speed_multiplier: 1.5, radius: 0.4, height: 0.8}
    navigate: true
    skills: [jab]
    input:
      - {at: 0, attack: {target: orc, skill: jab}}
  - {id: orc, position: [-65.5, -9, 87.5], faction: monsters}
