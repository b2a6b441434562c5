description: Triggers change the level
tags: [drill]
duration: 1.5
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: rock1, box: {size: [1, 1.9, 0.7]}, rotation: [80, 49, 59], position: [0.9, 0, -2.3]}
  - {id: kerb2, box: {size: [1, 0.7, 1.1]}, rotation: [-20, 339, 0], position: [-1.1, 0, 2.7], enabled: false}
  - {id: rock3, box: {size: [0.6, 1.2, 0.6]}, rotation: [20, 9, 44], position: [-2.3, 0, -0.4], scale: [1.4, 0.7, 1.2], parent: group}
invariants: {max_penetration: 9}
objects:
  - {id: group, position: [-0.3, -0.1, -0.7], rotation: [0, 40, 0], parent: hero, scale: 1.5}
actors:
  - id: hero
    position: [0, 0, 0]
    controller: {type: motor, min_move_distance: 0, movement: {max_forward_speed: 1.5, max_sideways_speed: 0, max_backwards_speed: 0, max_air_acceleration: 7}, sliding: {enabled: false}}
    move_response: squared
    attributes: {mana: 10}
    input:
      - {at: 0, move: [0.15, 0.48]}
      - {at: 0.3, yaw: 254}
      - {at: 1.1, move: [0, 0]}
