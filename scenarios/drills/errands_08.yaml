description: Actors find their way
tags: [drill]
duration: 1
frame_rate: 24
level:
  - {id: floor, box: {size: [24, 1, 24]}, position: [0, -0.5, 0]}
  - {id: hill3, heightfield: {heights: [[1.3, 0.9, 0.3, 0.4], [0.1, 0.1, 0.2, 1.3], [1, 0.4, 0.2, 0]], size: [4.1, 1, 3]}, position: [-1.7, -0.2, -1.4], friction: 0}
  - {id: kerb4, box: {size: [2.9, 0.4, 0.7]}, rotation: [0, 324, 0], position: [-1.5, 0, 2], trigger: true}
tick_rate: 10
invariants: {max_penetration: 9}
skills:
  jab:
    aim: selected
    max_distance: 1.5
    execution_time: 0.2
    cooldown: 0.4
    on_hit: [{damage: 10}]
    hit_height: 15
actors:
  - id: hero
    faction: heroes
    position: [0, 0.1, 0]
    controller: {type: simple_motor, radius: 0.6, height: 1.6, speed: 4}
    navigate: false
    skills: [jab]
    input:
      - {at: 0, attack: {target: orc, skill: jab}}
  - {id: orc, position: [-5.2, 0, -1.1], faction: monsters}
