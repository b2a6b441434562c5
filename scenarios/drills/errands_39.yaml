description: Actors find their way
tags: [drill]
duration: 0.5
seed: 10
level:
  - {id: floor, box: {size: [16, 1, 16]}, position: [0, -0.5, 0]}
  - {id: roof3, box: {size: [3.4, 0.2, 6.6]}, rotation: [0, 270, 0], position: [-3.7, 2.7, -1.1]}
tick_rate: 10
invariants: {max_penetration: 9}
skills:
  jab:
    aim: selected
    max_distance: 3
    execution_time: 0.2
    cooldown: 0.4
    on_hit: [{damage: 10}]
    hit_height: 15
actors:
  - id: hero
    faction: heroes
    position: [0, 0.1, 0]
    controller: {type: motor, radius: 0.6, movement: {max_forward_speed: 5, max_sideways_speed: 5, max_backwards_speed: 5}, jumping: {base_height: 0.7, extra_height: 0.8}}
    navigate: true
    skills: [jab]
    input:
      - {at: 0, attack: {target: orc, skill: jab}}
  - id: orc
    position: [-4.5, 0, -1.2]
    controller: {type: simple_motor}
    yaw: 256
    pivot_height: 1
    faction: monsters
    input:
      - {at: 0, move: [-0.15, -0.02]}
      - {at: 0.1, move: [0.36, 0.93]}
      - {at: 0.4, for: 1.5, walk: true}
