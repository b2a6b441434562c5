description: Actors find their way
tags: [drill]
duration: 1
tick_rate: 20
frame_rate: 12
level:
  - {id: floor, box: {size: [24, 1, 16]}, position: [0, -0.5, 0]}
  - {id: shelf1, box: {size: [4, 0.1, 1.5]}, rotation: [-15, 274, 0], friction: 0.2, motion: {path: {points: [[-2.4, 0.71, 0.2], [1, 1.6, 0.6]], speed: 3}}}
invariants: {max_penetration: 9}
skills:
  jab:
    aim: selected
    max_distance: 6
    execution_time: 0.2
    cooldown: 0.4
    on_hit: [{damage: 10}]
    projectile: {move: to_target}
    hit_height: 15
actors:
  - id: hero
    faction: heroes
    position: [0, 0.1, 0]
    controller: {type: third_person, friction_combine: average, anim_speed_multiplier: 1.4}
    navigate: false
    skills: [jab]
    input:
      - {at: 0, attack: {target: orc, skill: jab}}
  - {id: orc, position: [-3.1, 0, -2.9], faction: monsters}
