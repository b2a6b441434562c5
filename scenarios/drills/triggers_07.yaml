description: Triggers change the level
tags: [drill]
duration: 1.5
seed: 36
quirks: [stands_on_triggers, centre_ray_ground, casts_at_the_dead, triggers_stop_shots]
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: ball1, sphere: {radius: 1.2}, position: [-1.2, 0.3, -1.4], motion: {velocity: [4.8, 0, 5.6], spin: [59, -26, -33], running: false}}
  - {id: zone5, capsule: {radius: 0.6, height: 4}, position: [-2.3, 0, 0.2], scale: [0.8, 1.3, -1], trigger: true, on_enter: [{enable: group}, {start: ball1}], on_exit: [{teleport: [2.4, 0.2, -2.1]}, {enable: zone5}]}
  - {id: zone7, mesh: {vertices: [[-3, 0, 0], [3, 0, 0], [-0.5, 2.7, 1.3], [-3, 2.7, 3]], triangles: [[0, 1, 2], [0, 2, 3]], mirror_x: true}, rotation: [0, 0, 0], position: [0.8, 0, 1.3], trigger: true, on_enter: [{disable: group}], motion: {velocity: [-0.4, 0, -5.2]}}
invariants: {max_penetration: 9}
objects:
  - {id: group, position: [0.3, -0.8, -0.8], rotation: [0, 40, 0]}
actors:
  - id: hero
    position: [0, 0.08, 0]
    controller: {type: motor, min_move_distance: 0, movement: {max_forward_speed: 3, max_sideways_speed: 3, max_backwards_speed: 3, slope_speed_curve: [[-90, 1.5, 0, -0.01], [-10, 1.2, 0.02, -0.02], [20, 0.8, -0.03, 0.01], [90, 0]]}}
    attributes: {mana: 10}
    input:
      - {at: 0, move: [-0.97, 0.23]}
      - {at: 0.5, for: 1.5, crouch: true}
      - {at: 0.8, for: 0.1, jump: true}
      - {at: 1.3, move: [-1, 0.09]}
