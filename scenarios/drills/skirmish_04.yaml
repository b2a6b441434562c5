description: A skirmish
tags: [drill]
duration: 0.5
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
invariants: {max_penetration: 9}
skills:
  jab:
    execution_time: 0.3
    cooldown: 0.5
    force_stop: false
    must_face_target: true
    aim: crosshair
    projectile: {move: straight, speed: 90, create_delay: 0.1, between_delay: 0.07, ray_width: 0.7, fizzle_distance: 3}
    on_hit: [{knockback: {min: 2, max: 6}}]
    on_effect: [{heal: 2}]
actors:
  - {id: orc, position: [-1.8, 0, 3.3], pivot_height: 0.8, faction: monsters, attributes: {mana: 10}}
  - id: imp
    position: [2.1, 0.08, -0.3]
    controller: {type: motor, min_move_distance: 0.01, movement: {max_forward_speed: 1.5, max_sideways_speed: 1.5, max_backwards_speed: 1.5, max_fall_speed: 4, slope_speed_curve: [[-60, 1], [-20, 1, 0, 0.02], [10, 1], [70, 0.2]]}, use_fixed_update: false}
    pivot_height: 0.4
    faction: monsters
    attributes: {mana: 10}
    input:
      - {at: 0, move: [1, 0]}
      - {at: 0.3, move: [0, 0]}
  - id: elf
    position: [0, 0, 4]
    pivot_height: 0.8
    faction: heroes
    attributes: {mana: 10}
    health: 15
    skills: [jab]
    sockets: {hand: [0.4, 1.3, 0.6]}
    input:
      - {at: 0, select: orc, hover: orc, mouse: [-1.8, 0, 3.3], camera: {yaw: -111, pitch: 25}, cast: jab}
  - {id: jar, position: [0, 0, 4], faction: monsters, attributes: {mana: 10}, health: 40, kind: object, skills: [jab], sockets: {hand: [0.4, 1.3, 0.6]}}
