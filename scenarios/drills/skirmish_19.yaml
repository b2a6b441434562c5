description: A skirmish
tags: [drill]
duration: 0.5
frame_rate: 12
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
invariants: {max_penetration: 9}
skills:
  bolt:
    execution_time: 0
    perform_while_moving: true
    force_stop: false
    targeting_angle: 360
    valid_targets: [friendly, player]
    targeting: [selected, auto]
    aim: camera_direction
    activation: passive
    pulse: 0.3
    instant: {}
    secondary: {max_targets: 1, obstacle_check: true, check_height: 0.4}
    on_secondary_hit: [{damage: 44}]
    on_hit: [{damage: 45}]
actors:
  - {id: orc, position: [-3.1, 0, -1.7], pivot_height: 0.8, faction: monsters, attributes: {mana: 10}}
  - id: elf
    position: [-0.3, 0.08, 4]
    controller: {type: simple_motor}
    faction: heroes
    attributes: {mana: 10}
    skills: [bolt]
    sockets: {hand: [0.4, 1.3, 0.6]}
    input:
      - {at: 0, move: [0, 0]}
      - {at: 0, cast: null}
