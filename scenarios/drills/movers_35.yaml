description: Moving colliders carry and push
tags: [drill]
duration: 3
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
invariants: {max_penetration: 9}
actors:
  - id: hero
    position: [0, 0.4, 0]
    controller: {type: motor, movement: {max_forward_speed: 8, max_sideways_speed: 8, max_backwards_speed: 0, gravity: 16, max_air_acceleration: 7}, moving_platform: {transfer: init_transfer}}
    move_space: world
    input:
      - {at: 0, move: [0.48, 0.12]}
      - {at: 0.5, for: 0.02, jump: true}
      - {at: 0.6, for: 1.5, crouch: true}
      - {at: 0.9, move: [0.48, 0.14]}
      - {at: 1.2, move: [0.78, 0.62]}
      - {at: 2, move: [-0.46, 0.2]}
      - {at: 2.8, move: [-0.86, -0.52]}
