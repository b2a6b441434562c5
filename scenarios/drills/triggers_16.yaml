description: Triggers change the level
tags: [drill]
duration: 0.5
frame_rate: 75
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: kerb1, box: {size: [3.3, 0.7, 1.3]}, rotation: [-20, 277, 0], position: [-2.6, 0, 0.3], scale: [1.4, 0.7, 1.2], motion: {velocity: [1.1, -0.3, -1.1]}}
  - {id: zone7, stairs: {width: 3, steps: 5, rise: 0.3, run: 0.2}, rotation: [-10, 177, 0], position: [0.1, 0, -2.3], trigger: true, on_enter: [{damage: {min: 5, max: 70}}], on_exit: [{stop: kerb1}], parent: hero}
invariants: {max_penetration: 9}
actors:
  - id: hero
    position: [0, 0, 0]
    controller: {type: third_person, gravity_multiplier: 1.5, radius: 0.4}
    attributes: {mana: 10}
    input:
      - {at: 0, move: [-0.75, -0.66]}
      - {at: 0.3, for: 0.02, jump: true}
      - {at: 0.4, yaw: 23}
  - id: ally
    position: [1.5, -0.2, -1]
    controller: {type: motor, radius: 0.4, step_offset: 0, movement: {max_forward_speed: 5, max_sideways_speed: 5, max_backwards_speed: 5, gravity: 25}, use_fixed_update: false, moving_platform: {enabled: false}}
    attributes: {mana: 10}
    input:
      - {at: 0, move: [0.16, 0.47]}
