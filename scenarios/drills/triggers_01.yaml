description: Triggers change the level
tags: [drill, stock]
duration: 0.5
frame_rate: 75
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: stairs1, stairs: {width: 3, steps: 3, rise: 0.15, run: 0.35}, rotation: [12, 244, 0], position: [-3, 0, -1.5], motion: {velocity: [-1.3, 1.1, 1.7], running: false}, enabled: false}
invariants: {max_penetration: 9}
actors:
  - id: hero
    position: [0, 0.4, 0]
    controller: {type: motor, step_offset: 0.15, min_move_distance: 0, movement: {max_forward_speed: 1.5, max_sideways_speed: 1.5, max_backwards_speed: 1.5}, moving_platform: {enabled: false}}
    attributes: {mana: 10}
    input:
      - {at: 0, move: [0.11, -0.11]}
  - id: ally
    position: [1.5, 0.3, -1]
    controller: {type: rigidbody, friction: 0.2, use_gravity: true}
    pivot_height: 1
    attributes: {mana: 10}
    input:
      - {at: 0, set_velocity: [-0.9, 1.7, -5.3]}
queries: stock
