description: Actors find their way
tags: [drill]
duration: 6
frame_rate: 12
level:
  - {id: floor, box: {size: [16, 1, 16]}, position: [0, -0.5, 0]}
tick_rate: 20
invariants: {max_penetration: 9}
skills:
  jab:
    aim: selected
    max_distance: 3
    execution_time: 0.2
    cooldown: 0.4
    on_hit: [{damage: 60}]
    projectile: {move: to_target}
    perform_while_moving: true
    hit_height: 15
actors:
  - id: hero
    faction: heroes
    position: [0, 0.1, 0]
    controller: {type: motor, min_move_distance: 0.01, movement: {max_forward_speed: 5, max_sideways_speed: 5, max_backwards_speed: 5}, jumping: {base_height: 0.4, extra_height: 0}, use_fixed_update: false}
    navigate: true
    skills: [jab]
    input:
      - {at: 0, attack: {target: orc, skill: jab}}
  - id: orc
    position: [3, 0.08, -5.4]
    controller: {type: simple_motor, height: 0.9, step_offset: 0.15, speed: 4, jump_duration: 0.15}
    pivot_height: 1
    move_response: squared
    faction: monsters
    input:
      - {at: 0, move: [-0.11, -0.99]}
      - {at: 0.3, for: 0.1, jump: true}
      - {at: 1.5, move: [0, 0]}
      - {at: 2.7, set_velocity: [-4.1, 4.3, 2.1]}
      - {at: 2.8, for: 0.02, jump: true}
      - {at: 2.9, for: 0.02, jump: true}
      - {at: 3.7, teleport: [1, 0, -0.6]}
      - {at: 3.8, move: [-0.93, -0.37]}
      - {at: 3.9, for: 0.02, jump: true}
      - {at: 4, for: 0.4, walk: true}
      - {at: 4.1, for: 0.1, jump: true}
      - {at: 4.4, move: [-0.14, 0.99]}
      - {at: 4.5, for: 0.1, jump: true}
      - {at: 5.7, for: 0.02, jump: true}
