description: A fight at close quarters
tags: [drill]
duration: 0.5
quirks: [stands_on_triggers, downhill_hop, single_shot_no_delay, cold_start, triggers_stop_shots, repeat_waits_a_frame, keeps_platform_velocity, sinks_into_skin, tall_auto_crouch, live_time_drift]
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
invariants: {max_penetration: 9}
skills:
  bolt:
    perform_while_moving: true
    auto_queue: true
    max_distance: 5
    aim: selected
    projectile: {move: angled, speed: 90, offset: [0, 1, 1], fizzle_distance: 3, secondary_on_fizzle: true, ray_width: 0.9}
    secondary: {max_targets: 2, range: 2, obstacle_check: true}
    on_secondary_hit: [{damage: 15, chance: 0.5}]
    on_hit: [{damage: 25}, {add: {mana: {min: -9, max: 9}}}]
actors:
  - id: hero
    position: [0, 0, 0]
    faction: heroes
    attributes: {mana: 10}
    kind: player
    skills: [bolt]
    sockets: {hand: [0.4, 1.3, 0.6]}
    input:
      - {at: 0, select: imp, hover: imp, camera: {yaw: -43, pitch: -10}, yaw: 0, cast: bolt}
  - {id: orc, position: [0, 0, 1.05], faction: monsters, attributes: {mana: 10}}
  - {id: imp, position: [-1.3, 0, 1.4], faction: monsters, attributes: {mana: 10}}
