description: A skirmish
tags: [drill]
duration: 0.5
quirks: [live_time_drift, keeps_platform_velocity, cold_start, unit_ray]
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
invariants: {max_penetration: 9}
skills:
  bolt:
    execution_time: 0
    cooldown: 0.2
    queueable: false
    aim: camera_forward
    projectile: {move: angled, create_delay: 0.1, between_delay: 0.07, offset: [-0.3, 0.5, -0.6], ray_width: 0.7, logic: {name: ballistic, gravity: 0}}
    on_hit: [{damage: {min: 5, max: 30}}, {damage: 17, to: caster}]
    on_effect: [{heal: 2}]
actors:
  - id: hero
    position: [0, 0.02, 0]
    controller: {type: motor, radius: 0.6, height: 0.9, skin_width: 0.02, movement: {max_forward_speed: 1.5, max_sideways_speed: 1.5, max_backwards_speed: 1.5, max_fall_speed: 4, max_air_acceleration: 7}, moving_platform: {enabled: false}}
    faction: heroes
    attributes: {mana: 10}
    kind: player
    skills: [bolt]
    sockets: {hand: [0.4, 1.3, 0.6]}
    input:
      - {at: 0, move: [0.31, -0.95]}
      - {at: 0, queue_if_empty: {skill: bolt, target: orc}}
  - {id: orc, position: [0.7, 0, -1.1], faction: monsters, attributes: {mana: 10}}
