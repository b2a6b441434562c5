description: Triggers change the level
tags: [drill]
duration: 2
tick_rate: 20
frame_rate: 24
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: ball2, sphere: {radius: 1.3}, position: [2.8, 0.4, 2], motion: {spin: [16, -3, -56], running: false}}
  - {id: kerb3, box: {size: [4.5, 0.4, 1.3]}, rotation: [0, 328, 0], position: [-1, 0, 1.6]}
  - {id: zone5, box: {size: [1.2, 1, 1.7]}, rotation: [28, 32, 2], position: [-0.5, 0, 0.1], trigger: true, on_enter: [{knockback: 4}, {disable: kerb3}]}
  - {id: zone7, mesh: {vertices: [[-3, 0, 0], [3, 0, 0], [-1.7, 2.6, 2.2], [-3, 0.9, 3]], triangles: [[0, 1, 2], [0, 2, 3]], mirror_x: true}, rotation: [0, 78, 0], position: [1.6, 0, 0.3], trigger: true, on_enter: [{teleport: [0.6, 0.2, 3]}, {knockback: 2}], motion: {velocity: [-0.8, 0, -1.2], spin: [0, 400, 0]}}
  - {id: zone11, capsule: {radius: 0.7, height: 4}, position: [-0.5, 0, 0.2], trigger: true, on_enter: [{teleport: [2.7, 0.7, 0.8]}], parent: hero}
invariants: {max_penetration: 9}
actors:
  - id: hero
    position: [0, 0.03, 0]
    controller: {type: motor, skin_width: 0.05, step_offset: 0.45, slope_limit: 60, min_move_distance: 0.01, movement: {max_forward_speed: 1.5, max_sideways_speed: 1.5, max_backwards_speed: 1.5, max_fall_speed: 4, slope_speed_curve: [[-90, 1.5, 0, -0.01], [-10, 1.2, 0.02, -0.02], [20, 0.8, -0.03, 0.01], [90, 0]]}, use_fixed_update: false}
    attributes: {mana: 10}
    input:
      - {at: 0, move: [0.12, 0.09]}
      - {at: 0.3, for: 0.1, jump: true}
      - {at: 0.8, for: 0.02, jump: true}
      - {at: 0.9, for: 0.02, jump: true}
  - id: ally
    position: [1.5, 0, -1]
    controller: {type: third_person, mass: 2, friction_combine: multiply, gravity_multiplier: 3, move_speed_multiplier: 0.6, anim_speed_multiplier: 1.4, height: 1.9}
    yaw: 2
    pivot_height: 1
    attributes: {mana: 10}
    input:
      - {at: 0, move: [0.45, 0.89]}
      - {at: 0.3, move: [-0.47, 0.17]}
      - {at: 1.5, move: [-0.49, -0.87]}
      - {at: 1.8, for: 0.02, jump: true}
      - {at: 1.9, camera: {yaw: 223, pitch: -3}}
