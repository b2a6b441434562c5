description: Triggers change the level
tags: [drill]
duration: 0.5
tick_rate: 30
seed: 97
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: stairs1, stairs: {width: 3, steps: 4, rise: 0.28, run: 0.2}, rotation: [-10, 90, 0], position: [2.9, 0, -0.7], scale: [0.8, 1.3, -1]}
  - {id: zone5, mesh: {vertices: [[-3, 0, 0], [3, 0, 0], [1.1, 2.6, 0.1], [-3, 2.6, 3]], triangles: [[0, 1, 2], [0, 2, 3]], one_sided: true, mirror_x: true}, rotation: [0, 0, 0], position: [0.6, 0, 0.8], trigger: true, on_enter: [{disable: stairs1}]}
invariants: {max_penetration: 9}
actors:
  - id: hero
    position: [0, 0.08, 0]
    controller: {type: motor, min_move_distance: 0, movement: {max_forward_speed: 5, max_sideways_speed: 5, max_backwards_speed: 5, gravity: 25}}
    pivot_height: 0.4
    attributes: {mana: 10}
    input:
      - {at: 0, move: [0.81, 0.59]}
  - id: ally
    position: [1.5, 0, -1]
    controller: {type: motor, skin_width: 0.05, movement: {max_forward_speed: 1.5, max_sideways_speed: 2, max_backwards_speed: 1, slope_speed_curve: [[-40, 1], [0, 1, 0.03, 0], [50, 0.4]]}, jumping: {base_height: 1.3, extra_height: 0.8, perp_amount: 0.6}}
    pivot_height: 1
    active: false
    attributes: {mana: 10}
    input:
      - {at: 0, move: [0.72, -0.69]}
      - {at: 0.1, for: 1.5, crouch: true}
