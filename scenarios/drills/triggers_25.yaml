description: Triggers change the level
tags: [drill]
duration: 1
tick_rate: 20
seed: 75
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: ball1, sphere: {radius: 0.5}, position: [0.9, 1.4, -2]}
  - {id: kerb2, box: {size: [2.4, 0.6, 1]}, rotation: [0, 143, 0], position: [1, 0, -1.3], motion: {spin: [0, 50, 0]}}
  - {id: stairs3, stairs: {width: 3, steps: 4, rise: 0.33, run: 0.7}, rotation: [0, 34, 0], position: [1.5, 0, 2.2], scale: 1.3, motion: {velocity: [-0.8, 0, -3.3], spin: [-45, 0, 0]}}
  - {id: zone5, box: {size: [1.9, 2, 1.6]}, rotation: [22, 85, 73], position: [1.2, 0, 0.6], scale: [-1.2, 1, 0.8], trigger: true, on_enter: [{enable: ally}, {start: stairs3}], motion: {velocity: [0, 3, 0]}}
  - {id: zone9, box: {size: [4.8, 6, 0]}, rotation: [15, 270, 0], position: [-0.8, 0, 0.3], friction: 0.2, trigger: true, on_exit: [{heal: 15, chance: 0.5}, {enable: zone5}]}
  - {id: zone11, box: {size: [0.6, 1.2, 1.3]}, rotation: [4, 44, 40], position: [1.2, 0, 0.3], trigger: true, on_enter: [{enable: zone9}, {disable: ball1}], on_exit: [{teleport: [-0.8, 0.4, 1.6]}], parent: hero}
invariants: {max_penetration: 9}
actors:
  - id: hero
    position: [0, 0.3, 0]
    controller: {type: third_person, friction: 0.3, slope_limit: 60, radius: 0.4}
    pivot_height: 1
    attributes: {mana: 10}
    input:
      - {at: 0, move: [0.06, 0.5]}
      - {at: 0.3, for: 0.5, jump: true}
      - {at: 0.4, move: [-0.94, 0.35]}
      - {at: 0.5, move: [0.89, 0.45]}
  - id: ally
    position: [1.5, 0.08, -1]
    controller: {type: motor, step_offset: 0.45, slope_limit: 60, movement: {max_forward_speed: 1.5, max_sideways_speed: 0, max_backwards_speed: 1.5, max_air_acceleration: 7}, jumping: {base_height: 0.4, extra_height: 0}}
    pivot_height: 0.4
    move_space: actor
    attributes: {mana: 10}
    input:
      - {at: 0, move: [0, 0]}
