description: Triggers change the level
tags: [drill]
duration: 3
frame_rate: 75
gravity: 6
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: zone5, capsule: {radius: 0.3, height: 4}, position: [0.3, 0, -0.1], trigger: true, on_enter: [{knockback: 5, chance: 0.5}, {damage: 10}], on_exit: [{knockback: {min: 2, max: 6}}], motion: {velocity: [-0.1, 0, 0.1]}}
  - {id: zone7, box: {size: [5.9, 6, 0.2]}, rotation: [-25, 372, 0], position: [-0.4, 0, 1.1], trigger: true, on_enter: [{heal: 15}], parent: hero}
invariants: {max_penetration: 9}
actors:
  - id: hero
    position: [0, 0, 0]
    controller: {type: third_person, mass: 2, jump_power: 4}
    attributes: {mana: 10}
    input:
      - {at: 0, move: [0.14, -0.05]}
      - {at: 0.8, yaw: 201}
      - {at: 2, for: 1.5, crouch: true}
      - {at: 2.8, for: 0.02, jump: true}
  - id: ally
    position: [1.5, 0, -1]
    controller: {type: third_person, mass: 2, anim_speed_multiplier: 1.4, jump_power: 4}
    move_response: squared
    attributes: {mana: 10}
    input:
      - {at: 0, move: [-0.98, -0.22]}
      - {at: 1.2, move_to: [-2.6, 0, 1.9]}
      - {at: 2.4, move: [0.5, 0.05]}
      - {at: 2.9, move: [-0.68, -0.73]}
