description: Triggers change the level
tags: [drill]
duration: 2.5
seed: 27
frame_rate: 35
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: zone5, mesh: {vertices: [[-3, 0, 0], [3, 0, 0], [0.5, 1.3, 1.6], [-3, 1.5, 3]], triangles: [[1, 0, 2], [2, 0, 3]]}, rotation: [0, 180, 0], position: [0, 0, -0.1], trigger: true, on_enter: [{add: {mana: {min: -9, max: 9}}}, {enable: group}]}
invariants: {max_penetration: 9}
objects:
  - {id: group, position: [0.6, -0.3, -0.2], rotation: [0, 40, 0]}
actors:
  - id: hero
    position: [0, 0.08, 0]
    controller: {type: motor, height: 2.2, slope_limit: 60, movement: {max_forward_speed: 1.5, max_sideways_speed: 1.5, max_backwards_speed: 1.5, slope_speed_curve: [[-30, 0.7], [30, 1.2]]}, use_fixed_update: false}
    attributes: {mana: 10}
    input:
      - {at: 0, move: [-0.15, -0.48]}
      - {at: 0.5, move: [0.1, 1]}
      - {at: 1, move: [-0.3, -0.96]}
      - {at: 1.3, move_to: [0.4, 0, -2.8]}
