description: Triggers change the level
tags: [drill]
duration: 3.5
tick_rate: 20
frame_rate: 75
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: rock1, box: {size: [0.6, 1.9, 1.3]}, rotation: [86, 53, 85], position: [0, 0, 3.5], enabled: false}
  - {id: rock2, box: {size: [1.9, 0.8, 1.5]}, rotation: [25, 80, 62], position: [-1.7, 0, 2], motion: {velocity: [6.8, 0, -1], spin: [-45, 0, 0]}}
  - {id: wall3, box: {size: [6.7, 6, 0.2]}, rotation: [0, 270, 0], position: [-2.1, 0, 0.5], motion: {velocity: [0.6, 1.7, -1.9], spin: [9, 54, -7], running: false}}
  - {id: zone7, sphere: {radius: 1.1}, trigger: true, on_exit: [{knockback: {min: 2, max: 6}}, {damage: {min: 5, max: 30}, chance: 0.5}], motion: {path: {points: [[-0.2, 0.7, 0.7], [-2.4, 2.7, 1.4], [1, 1.9, 0.7]], speed: 3, mode: once}}}
  - {id: zone11, sphere: {radius: 1.2}, position: [0.5, 0.1, 0.7], trigger: true, on_enter: [{enable: zone11}, {start: wall3}], on_exit: [{knockback: {min: 2, max: 6}}, {damage: 19}]}
invariants: {max_penetration: 9}
objects:
  - {id: group, position: [-0.4, 0.2, -0.2], rotation: [0, 40, 0], parent: hero, scale: 1.5}
actors:
  - id: hero
    position: [0, 0.3, 0]
    controller: {type: rigidbody}
    attributes: {mana: 10}
    input:
      - {at: 0, set_velocity: [-1.1, 3.9, -1.5]}
      - {at: 1.7, set_velocity: [-3.4, -0.8, 0.7]}
  - id: ally
    position: [1.5, 0.4, -1]
    controller: {type: simple_motor, slope_limit: 90, jump_duration: 0.15}
    active: false
    attributes: {mana: 10}
    input:
      - {at: 0, move: [0, 0]}
      - {at: 0.8, for: 1.5, crouch: true}
      - {at: 1.6, move: [0.66, -0.75]}
      - {at: 2.1, move: [-0.08, 0.49]}
      - {at: 2.4, move: [-0.93, -0.38]}
      - {at: 2.9, move: [0.14, -0.05]}
      - {at: 3.2, move: [-0.15, 0.02]}
