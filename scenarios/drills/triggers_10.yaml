description: Triggers change the level
tags: [drill]
duration: 0.5
gravity: 6
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: ball2, sphere: {radius: 1.2}, scale: [1.4, 0.7, 1.2], motion: {path: {points: [[0.2, 0.7, 3.4], [-0.5, 0.7, -1.7]], speed: 9, wait: 0.3, mode: loop}}, enabled: false}
  - {id: zone5, mesh: {vertices: [[-3, 0, 0], [3, 0, 0], [0.3, 2, 1.1], [-3, 2.6, 3]], triangles: [[1, 0, 2], [2, 0, 3]]}, rotation: [0, 190, 0], position: [-0.1, 0, -0.6], friction: 0.9, trigger: true, on_enter: [{teleport: [-0.4, 0.2, 1.4]}], on_exit: [{damage: {min: 5, max: 70}}, {enable: ball2}]}
invariants: {max_penetration: 9}
actors:
  - id: hero
    position: [0, 0, 0]
    controller: {type: motor, radius: 0.6, skin_width: 0.05, slope_limit: 50, min_move_distance: 0, movement: {max_forward_speed: 3, max_sideways_speed: 2, max_backwards_speed: 3, slope_speed_curve: [[-40, 1], [0, 1, 0.03, 0], [50, 0.4]]}, sliding: {enabled: false}}
    pivot_height: 0.4
    move_space: world
    attributes: {mana: 10}
    input:
      - {at: 0, move: [-0.16, -0.99]}
