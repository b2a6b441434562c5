description: Actors find their way
tags: [drill]
duration: 4
level:
  - {id: floor, box: {size: [70, 1, 16]}, position: [0, -0.5, 0]}
  - {id: hull1, mesh: {vertices: [[0.9, -1.2, -1.3], [0.9, -1.3, 1.2], [-0.3, -0.9, -1.2], [1.1, 1.2, -1.1], [0.2, -0.3, -0.8], [-1.3, 0.7, -0.4]], convex: true}, position: [-1.7, 0, 1.1]}
  - {id: hull2, mesh: {vertices: [[0.2, 0, 0.5], [-1.1, -1.2, -0.2], [-0.2, 0.5, 0.9], [1.1, 0.9, -0.9], [0.5, 0.9, 0.6], [0.6, 0.4, -0.6]], convex: true}, position: [4.5, 0, 3.2]}
  - {id: ramp3, ramp: {width: 4.1, length: 3, angle: 45}, rotation: [0, 54, 0], position: [1.4, 0, 1]}
  - {id: sheet4, mesh: {vertices: [[-3, 0, 0], [3, 0, 0], [1.3, 1.7, 1], [-3, 0.5, 3]], triangles: [[1, 0, 2], [2, 0, 3]]}, rotation: [0, 211, 0], position: [-2.2, 0, -3.7]}
  - {id: kerb6, box: {size: [4.6, 0.9, 1.8]}, rotation: [0, 75, 0], position: [1.5, 0, 0.4], friction: 0.9}
tick_rate: 10
invariants: {max_penetration: 9}
actors:
  - id: hero
    faction: heroes
    position: [0, 0.1, 0]
    controller: {type: motor, radius: 0.6, height: 1.6, slope_limit: 90, movement: {max_forward_speed: 5, max_sideways_speed: 5, max_backwards_speed: 5, gravity: 25, max_fall_speed: 4}}
    navigate: true
    input:
      - {at: 0, move_to: hull2}
      - {at: 1, teleport: [-5.2, 0.1, 1.5]}
      - {at: 2.5, set_velocity: [-1.6, 1.2, 3.4]}
