description: Triggers change the level
tags: [drill]
duration: 2.5
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: kerb1, box: {size: [4.6, 0.7, 0.7]}, rotation: [0, 242, 0], scale: [-1.2, 1, 0.8], motion: {path: {points: [[-0.9, 0, -0.5], [0.8, 0, 2.1]], speed: 1.5, mode: once}, running: false}, enabled: false}
  - {id: wall2, box: {size: [3.8, 6, 0.2]}, rotation: [35, 120, 0], position: [1.6, 0, -0.4], enabled: false}
  - {id: zone5, mesh: {vertices: [[-3, 0, 0], [3, 0, 0], [1.1, 2.8, 0.6], [-3, 2.6, 3]], triangles: [[1, 0, 2], [2, 0, 3]], mirror_x: true}, rotation: [0, 270, 0], position: [-0.6, 0, 0.5], scale: [1.4, 0.7, 1.2], trigger: true, on_enter: [{enable: wall2}, {teleport: [0.8, 1, 0.5]}], parent: ally}
invariants: {max_penetration: 9}
objects:
  - {id: group, position: [0.1, 0.8, -0.1], rotation: [0, 40, 0]}
actors:
  - id: hero
    position: [0, 0, 0]
    controller: {type: motor, radius: 0.3, movement: {max_forward_speed: 5, max_sideways_speed: 2, max_backwards_speed: 1, slope_speed_curve: [[-60, 1], [-20, 1, 0, 0.02], [10, 1], [70, 0.2]]}}
    pivot_height: 1
    attributes: {mana: 10}
    input:
      - {at: 0, move: [-0.49, 0.1]}
      - {at: 0.1, move: [0.11, 0.1]}
      - {at: 0.2, for: 0.02, jump: true}
      - {at: 1, set_velocity: [5.7, 3.2, -7]}
      - {at: 1.1, move: [-0.54, 0.84]}
      - {at: 2.3, set_velocity: [1.6, -1.3, 4.2]}
      - {at: 2.4, for: 0.1, jump: true}
  - id: ally
    position: [1.5, 0.4, -1]
    controller: {type: motor, movement: {max_forward_speed: 8, max_sideways_speed: 0, max_backwards_speed: 0, max_fall_speed: 4, max_air_acceleration: 7}, use_fixed_update: false, moving_platform: {transfer: perma_locked}}
    move_space: world
    move_response: squared
    parent: kerb1
    attributes: {mana: 10}
    input:
      - {at: 0, move: [-0.25, 0.97]}
      - {at: 0.1, move: [0.97, -0.23]}
      - {at: 1.3, move: [0.97, 0.26]}
