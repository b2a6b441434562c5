description: Actors find their way
tags: [drill]
duration: 0.5
level:
  - {id: floor, box: {size: [16, 1, 24]}, position: [0, -0.5, 0]}
  - {id: shelf3, box: {size: [4, 0.04, 1.5]}, rotation: [-15, 127, 0], position: [3, 0.64, -2.3]}
  - {id: hill4, heightfield: {heights: [[0.5, 0.1, 0.2], [0.3, 1.1, 0.4], [0.3, 0.7, 1.2]], size: [4.1, 1, 4.6]}, position: [-2.8, -0.2, -1.3]}
tick_rate: 20
invariants: {max_penetration: 9}
skills:
  jab:
    aim: selected
    max_distance: 6
    execution_time: 0.2
    cooldown: 0.4
    on_hit: [{damage: 10}]
    obstacle_layers: []
actors:
  - id: hero
    faction: heroes
    position: [0, 0.1, 0]
    controller: {type: third_person, friction: 1, anim_speed_multiplier: 1.4}
    navigate: true
    skills: [jab]
    input:
      - {at: 0, move_to: [[15, 0, 9], shelf3]}
