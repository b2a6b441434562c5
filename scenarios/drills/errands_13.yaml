description: Actors find their way
tags: [drill]
duration: 1.5
frame_rate: 35
level:
  - {id: floor, box: {size: [70, 1, 24]}, position: [0, -0.5, 0]}
  - {id: log4, capsule: {radius: 0.25, height: 6}, rotation: [0, 90, 80], position: [4.1, 0.2, -0.3], scale: [-1.2, 1, 0.8]}
tick_rate: 10
invariants: {max_penetration: 9}
skills:
  jab:
    aim: selected
    max_distance: 6
    execution_time: 0.2
    cooldown: 0.4
    on_hit: [{damage: 10}]
actors:
  - id: hero
    faction: heroes
    position: [0, 0.1, 0]
    controller: {type: motor, radius: 0.3, height: 0.9, step_offset: 0.15, min_move_distance: 0.01, movement: {max_forward_speed: 5, max_sideways_speed: 5, max_backwards_speed: 5, gravity: 25}, jumping: {base_height: 0.7, extra_height: 0.8}}
    navigate: true
    skills: [jab]
    input:
      - {at: 0, attack: {target: orc, skill: jab}}
      - {at: 1, move_to: log4}
  - {id: orc, position: [5.6, 0, -3.5], faction: monsters}
