description: A skirmish
tags: [drill]
duration: 2
gravity: 6
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
invariants: {max_penetration: 9}
skills:
  jab:
    execution_time: 0.3
    cooldown: 0
    perform_while_moving: true
    auto_queue: true
    max_distance: 40
    targeting_radius: 0.8
    aim: mouse_over
    projectile: {move: straight, count: 3, speed: 90, create_delay: 0.1, max_live_time: 0.3}
    on_hit: [{heal: {min: 3, max: 20}}]
    require: {grounded: true}
  bolt:
    execution_time: 0.1
    perform_while_moving: true
    force_stop: false
    auto_queue: true
    max_distance: 40
    aim: selected
    projectile: {move: straight, create_delay: 0.1, offset: [-0.2, 0.6, 0.1], ray_width: 0.7, max_live_time: 1, secondary_on_fizzle: true, secondary_only_if_obstacle: true}
    secondary: {max_targets: 1, check_height: 0.4}
    on_secondary_hit: [{heal: 6, chance: 0.5}]
    on_hit: [{knockback: 5, chance: 0.5, to: caster}, {knockback: 3, to: target}]
actors:
  - id: hero
    position: [0, 0.3, 0]
    controller: {type: third_person, mass: 2, gravity_multiplier: 1.5}
    move_space: actor
    faction: heroes
    attributes: {mana: 10}
    kind: player
    skills: [jab, bolt]
    sockets: {hand: [0.4, 1.3, 0.6]}
    input:
      - {at: 0, move: [0.14, 0.05]}
      - {at: 0.1, queue_if_empty: {skill: bolt, point: [-0.5, 0, 2]}}
      - {at: 0.8, move: [-0.2, -0.46]}
      - {at: 0.8, select: orc, camera: {yaw: 0, pitch: -10, position: [0, 2.5, -2]}, yaw: 15, cast: jab}
      - {at: 1.6, for: 0.1, jump: true}
  - id: orc
    position: [0, 0.03, 4]
    controller: {type: motor, radius: 0.3, skin_width: 0.12, slope_limit: 60, movement: {max_forward_speed: 8, max_sideways_speed: 2, max_backwards_speed: 0, max_fall_speed: 4, slope_speed_curve: [[-90, 1.5, 0, -0.01], [-10, 1.2, 0.02, -0.02], [20, 0.8, -0.03, 0.01], [90, 0]]}, jumping: {base_height: 1.3, extra_height: 0}}
    move_response: squared
    faction: monsters
    attributes: {mana: 10}
    skills: [jab, bolt]
    sockets: {hand: [0.4, 1.3, 0.6]}
    input:
      - {at: 0, move: [0.58, -0.82]}
      - {at: 0, select: imp, hover: imp, mouse: [-0.5, 1, 2], camera: {yaw: -166, pitch: 0}, cast: jab}
      - {at: 0.3, teleport: [-0.9, 1.3, 1.4]}
      - {at: 0.3, queue_if_empty: {skill: bolt}}
      - {at: 0.6, yaw: 181}
      - {at: 1.8, move: [-0.11, 0.1]}
      - {at: 1.8, select: imp, hover: imp, mouse: [-0.5, 0, 2], camera: {yaw: -166, pitch: 0}, yaw: -166, cast: bolt}
  - id: imp
    position: [-0.5, 0, 2]
    controller: {type: third_person, friction_combine: multiply, gravity_multiplier: 1.5, move_speed_multiplier: 0.6, anim_speed_multiplier: 1.4, jump_power: 4, radius: 0.4, height: 1.9}
    move_space: world
    faction: monsters
    attributes: {mana: 10}
    input:
      - {at: 0, move: [-0.5, -0.01]}
      - {at: 0.3, move_to: [1.6, 0, 2.1]}
      - {at: 1.1, move: [0.44, -0.9]}
      - {at: 1.4, move: [-0.93, 0.38]}
relations:
  - {between: [heroes, monsters], status: friendly}
