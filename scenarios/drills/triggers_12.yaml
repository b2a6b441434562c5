description: Triggers change the level
tags: [drill]
duration: 0.5
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: stairs1, stairs: {width: 3, steps: 3, rise: 0.3, run: 0.2}, rotation: [-10, 180, 0], position: [1, 0, -3.2]}
  - {id: rock2, box: {size: [1.4, 1.7, 0.7]}, rotation: [60, 85, 82], position: [-1.1, 0, -2.1], friction: 0, parent: ally}
  - {id: ball3, sphere: {radius: 0.4}, position: [-2, -0.1, -2.6], parent: group}
  - {id: zone5, stairs: {width: 3, steps: 3, rise: 0.28, run: 0.7}, rotation: [0, 360, 0], position: [-0.3, 0, 1.2], trigger: true, on_enter: [{teleport: [1.8, 0.7, 1.4]}]}
  - {id: zone7, capsule: {radius: 0.7, height: 4}, position: [0.3, 0, -0.2], scale: [1.4, 0.7, 1.2], trigger: true, on_enter: [{disable: zone5}], on_exit: [{enable: stairs1}], parent: hero}
  - {id: zone9, box: {size: [4.7, 6, 0.2]}, rotation: [35, 180, 0], position: [-0.5, 0, -0.6], friction: 0, trigger: true, on_enter: [{enable: rock2}], on_exit: [{disable: zone9}], parent: ally}
  - {id: zone11, mesh: {vertices: [[-3, 0, 0], [3, 0, 0], [-1.8, 0.7, 1], [-3, 1, 3]], triangles: [[0, 1, 2], [0, 2, 3]], one_sided: true, mirror_x: true}, rotation: [0, 90, 0], position: [0.6, 0, 0.6], trigger: true, on_enter: [{disable: ball3}], on_exit: [{disable: zone9}, {disable: zone11}]}
invariants: {max_penetration: 9}
objects:
  - {id: group, position: [0, 0.9, -0.3], rotation: [0, 40, 0], scale: 1.5}
actors:
  - id: hero
    position: [0, -0.2, 0]
    controller: {type: motor, slope_limit: 90, min_move_distance: 0, movement: {max_forward_speed: 5, max_sideways_speed: 5, max_backwards_speed: 1}, use_fixed_update: false}
    yaw: 101
    attributes: {mana: 10}
    input:
      - {at: 0, move: [-0.48, -0.15]}
      - {at: 0.1, yaw: 61}
  - id: ally
    position: [1.5, 0.3, -1]
    controller: {type: third_person, move_speed_multiplier: 1.5, jump_power: 4}
    parent: group
    attributes: {mana: 10}
    input:
      - {at: 0, move: [0.14, 0.05]}
      - {at: 0.3, yaw: 233}
      - {at: 0.4, teleport: [1.4, 1.1, 1.6]}
