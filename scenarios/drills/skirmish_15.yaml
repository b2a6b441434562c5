description: A skirmish
tags: [drill]
duration: 2
quirks: [keeps_platform_velocity, tall_auto_crouch, targets_before_obstacles, hit_height_from_pivot, stops_when_refused, triggers_stop_shots, held_jump_repeats, selects_when_refused, fizzle_past_wall, slow_step_refused]
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
invariants: {max_penetration: 9}
skills:
  jab:
    cooldown: 0.2
    perform_while_moving: true
    queueable: false
    valid_targets: [hostile, neutral, object]
    aim: selected_direction
    instant: {hit_delay: 0.2}
    on_hit: [{damage: {min: 5, max: 30}}, {add: {mana: {min: -9, max: 9}}}]
    on_activate: [{add: {mana: -4}}]
  bolt:
    cooldown: 0.5
    perform_while_moving: true
    max_distance: 3
    valid_targets: [friendly, player]
    aim: selected
    projectile: {move: to_target, create_delay: 0.1, offset: [0.4, 1, 0.2], ray_width: 0.2, fizzle_distance: 7, lock_y: true}
    on_hit: [{damage: {min: 5, max: 30}, to: caster}]
    on_activate: [{add: {mana: -4}}]
    on_effect: [{heal: 2}]
actors:
  - id: hero
    position: [0, 0, 0]
    faction: heroes
    attributes: {mana: 10}
    kind: player
    skills: [jab, bolt]
    sockets: {hand: [0.4, 1.3, 0.6]}
    input:
      - {at: 0, select: elf, hover: elf, camera: {yaw: 63, pitch: 8}, yaw: 78, cast: bolt}
      - {at: 0.5, select: orc, hover: orc, mouse: [0, 0, 30], camera: {yaw: 0, pitch: -10}, cast: bolt}
      - {at: 1, queue_if_empty: {skill: bolt, target: jar, point: [0, 0, 1.05]}}
      - {at: 1.5, cast: jab}
  - {id: orc, position: [0, 0, 30], faction: beasts, attributes: {mana: 10}, health: 15}
  - id: elf
    position: [1, -0.2, 0.5]
    controller: {type: motor, height: 2.2, movement: {max_forward_speed: 8, max_sideways_speed: 8, max_backwards_speed: 8, max_air_acceleration: 7}, jumping: {base_height: 0.7, extra_height: 0, perp_amount: 0.6}, use_fixed_update: false}
    pivot_height: 1
    faction: heroes
    attributes: {mana: 10}
    input:
      - {at: 0, move: [-0.03, 0.15]}
      - {at: 0.3, move: [0.28, -0.41]}
      - {at: 1.1, move: [-0.12, -0.09]}
      - {at: 1.9, move: [1, -0.07]}
  - id: jar
    position: [0, 0, 1.05]
    controller: {type: simple_motor, jump_speed: 5, jump_duration: 0.15}
    faction: monsters
    attributes: {mana: 10}
    health: 15
    kind: object
    input:
      - {at: 0, move: [0.15, -0.03]}
      - {at: 1.2, move: [-0.72, 0.69]}
