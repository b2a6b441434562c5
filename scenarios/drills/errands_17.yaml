description: Actors find their way
tags: [drill]
duration: 1
seed: 45
level:
  - {id: floor, box: {size: [24, 1, 24]}, position: [0, -0.5, 0]}
  - {id: shelf1, box: {size: [4, 0.04, 1.5]}, rotation: [0, 58, 0], position: [3.5, 0.49, 2.1]}
  - {id: roof2, box: {size: [3.9, 0.2, 4.2]}, rotation: [0, 90, 0], position: [2.3, 1.3, -0.8], friction: 0.9}
  - {id: log6, capsule: {radius: 0.56, height: 5.3}, rotation: [10, 124, 90], position: [2.6, 0.3, -1.8]}
tick_rate: 20
invariants: {max_penetration: 9}
objects:
  - {id: flag, position: [3.3, 1, -6.1]}
skills:
  jab:
    aim: selected
    max_distance: 6
    execution_time: 0.2
    cooldown: 0.4
    on_hit: [{damage: 60}]
    projectile: {move: to_target}
actors:
  - id: hero
    faction: heroes
    position: [0, 0.1, 0]
    controller: {type: motor, step_offset: 0.45, slope_limit: 90, movement: {max_forward_speed: 5, max_sideways_speed: 5, max_backwards_speed: 5, gravity: 16, max_air_acceleration: 7}}
    navigate: true
    skills: [jab]
    input:
      - {at: 0, move_to: [flag, flag]}
