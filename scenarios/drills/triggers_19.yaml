description: Triggers change the level
tags: [drill]
duration: 0.5
frame_rate: 75
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: zone7, capsule: {radius: 0.7, height: 4}, position: [-1, 0, 1.4], trigger: true, on_enter: [{heal: 18}], parent: group}
invariants: {max_penetration: 9}
objects:
  - {id: group, position: [-0.3, 1, 0.2], rotation: [0, 0, 0], parent: hero}
actors:
  - id: hero
    position: [0, 0, 0]
    controller: {type: third_person, mass: 2, slope_limit: 60, anim_speed_multiplier: 1.4}
    yaw: 273
    attributes: {mana: 10}
    input:
      - {at: 0, move: [-0.9, 0.44]}
  - id: ally
    position: [1.5, 0.4, -1]
    controller: {type: motor, slope_limit: 90, movement: {max_forward_speed: 8, max_sideways_speed: 2, max_backwards_speed: 8}}
    parent: group
    attributes: {mana: 10}
    input:
      - {at: 0, move: [-0.93, -0.37]}
