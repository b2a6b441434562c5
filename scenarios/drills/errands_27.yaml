description: Actors find their way
tags: [drill]
duration: 0.5
level:
  - {id: floor, box: {size: [24, 1, 24]}, position: [0, -0.5, 0]}
  - {id: hill1, heightfield: {heights: [[0.1, 0.2, 0.2, 0.3], [0.1, 0.8, 0.1, 0.1], [0.4, 0.2, 0.4, 0.1]], size: [6.8, 1, 6.4], holes: [[0, 0, 1]]}, position: [-2.3, -0.1, -3.6]}
tick_rate: 20
invariants: {max_penetration: 9}
skills:
  jab:
    aim: selected
    max_distance: 1.5
    execution_time: 0.2
    cooldown: 0.4
    on_hit: [{damage: 60}]
    perform_while_moving: true
actors:
  - id: hero
    faction: heroes
    position: [0, 0.1, 0]
    controller: {type: motor, height: 0.9, movement: {max_forward_speed: 5, max_sideways_speed: 5, max_backwards_speed: 5, gravity: 16, max_fall_speed: 4}, jumping: {base_height: 0.4, extra_height: 0.8}, moving_platform: {transfer: perma_locked}}
    navigate: true
    skills: [jab]
    input:
      - {at: 0, attack: {target: orc, skill: jab}}
  - id: orc
    position: [-2.8, 0.4, -4.7]
    controller: {type: simple_motor, step_offset: 0, speed: 4, jump_speed: 5, jump_duration: 0.15}
    move_space: world
    move_response: squared
    faction: monsters
    input:
      - {at: 0, move: [-0.44, 0.9]}
