description: Triggers change the level
tags: [drill]
duration: 3.5
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: rock1, box: {size: [1.9, 0.7, 1.3]}, rotation: [36, 53, 56], position: [-2.4, 0, -2.5], friction: 0.2, enabled: false}
invariants: {max_penetration: 9}
actors:
  - id: hero
    position: [0, 0, 0]
    controller: {type: third_person, friction: 0.3, gravity_multiplier: 1.5, radius: 0.4, height: 1.9}
    attributes: {mana: 10}
    input:
      - {at: 0, move: [0, -0.15]}
      - {at: 0.8, yaw: 317}
      - {at: 0.9, for: 0.1, jump: true}
      - {at: 1.7, for: 0.5, jump: true}
      - {at: 2.2, move: [0, 0]}
      - {at: 2.5, for: 0.1, jump: true}
      - {at: 3, for: 0.4, crouch: true}
      - {at: 3.3, camera: {yaw: 27, pitch: 56}}
  - id: ally
    position: [1.5, 0.08, -1]
    controller: {type: motor, slope_limit: 60, movement: {max_forward_speed: 1.5, max_sideways_speed: 0, max_backwards_speed: 0}, moving_platform: {transfer: init_transfer}}
    move_response: squared
    attributes: {mana: 10}
    input:
      - {at: 0, move: [0.93, 0.38]}
      - {at: 0.5, for: 0.5, jump: true}
      - {at: 0.6, move: [0.06, 0.14]}
      - {at: 1.8, move_to: [0.5, 0, 2.4]}
      - {at: 2.1, move: [0.84, 0.54]}
      - {at: 2.2, for: 1.5, crouch: true}
      - {at: 3, move: [0.81, 0.59]}
