description: Triggers change the level
tags: [drill]
duration: 1
seed: 44
quirks: original
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: stairs1, stairs: {width: 3, steps: 4, rise: 0.28, run: 0.7}, rotation: [0, 310, 0], position: [-2.4, 0, 2], friction: 0.9}
  - {id: ball3, sphere: {radius: 0.7}, position: [-0.4, -0.2, -1.5], motion: {velocity: [0, 3, 0], running: false}}
  - {id: zone5, sphere: {radius: 0.7}, position: [0.3, -0.3, -0.1], scale: [-1.2, 1, 0.8], trigger: true, on_enter: [{stop: ball3}]}
  - {id: zone7, box: {size: [0.9, 1.1, 1.5]}, rotation: [4, 71, 51], position: [-1, 0, -0.1], trigger: true, on_enter: [{start: ball3}, {teleport: [-1, 1, -1.9]}]}
  - {id: zone11, stairs: {width: 3, steps: 5, rise: 0.15, run: 0.2}, rotation: [0, 167, 0], position: [0.1, 0, -0.6], trigger: true, on_exit: [{start: ball3}, {enable: zone7}], parent: group}
invariants: {max_penetration: 9}
objects:
  - {id: group, position: [0.3, 0.6, 0.4], rotation: [0, 40, 0], parent: hero}
actors:
  - id: hero
    position: [0, 0, 0]
    controller: {type: third_person, friction: 1, friction_combine: average, slope_limit: 60, gravity_multiplier: 1.5, anim_speed_multiplier: 1.4, jump_power: 4, radius: 0.4}
    move_response: squared
    attributes: {mana: 10}
    input:
      - {at: 0, move: [0, 0]}
      - {at: 0.3, move: [0.47, -0.16]}
      - {at: 0.8, move: [-0.84, -0.55]}
  - id: ally
    position: [1.5, -0.2, -1]
    controller: {type: simple_motor, radius: 0.6, step_offset: 0.15}
    attributes: {mana: 10}
    input:
      - {at: 0, move: [-0.93, 0.38]}
