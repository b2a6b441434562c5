description: Triggers change the level
tags: [drill]
duration: 3.5
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: stairs2, stairs: {width: 3, steps: 2, rise: 0.15, run: 0.35}, rotation: [0, 90, 0], position: [3, 0, 1.7], scale: [1.4, 0.7, 1.2], parent: ally}
invariants: {max_penetration: 9}
actors:
  - id: hero
    position: [0, 0.3, 0]
    controller: {type: third_person, slope_limit: 60, move_speed_multiplier: 1.5, anim_speed_multiplier: 1.4, jump_power: 4, radius: 0.4}
    move_response: squared
    attributes: {mana: 10}
    input:
      - {at: 0, move: [0.37, 0.93]}
      - {at: 0.5, for: 0.1, jump: true}
      - {at: 0.6, move: [0.87, -0.5]}
      - {at: 1.4, camera: {yaw: 185, pitch: 1}}
      - {at: 2.2, set_velocity: [5.4, -1.3, 1.5]}
      - {at: 2.7, move: [-0.12, 0.99]}
      - {at: 3.2, move: [0.63, 0.78]}
  - id: ally
    position: [1.5, 0, -1]
    controller: {type: third_person, friction: 1, jump_power: 4, height: 1.9}
    move_response: squared
    attributes: {mana: 10}
    input:
      - {at: 0, move: [-0.58, 0.82]}
      - {at: 0.1, for: 0.4, control: false}
      - {at: 0.4, for: 0.5, jump: true}
      - {at: 1.6, move: [-0.2, 0.98]}
      - {at: 2.8, move: [0.41, -0.28]}
      - {at: 3.3, move: [-0.73, -0.68]}
