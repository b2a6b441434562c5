description: Moving colliders carry and push
tags: [drill]
duration: 1.5
tick_rate: 30
frame_rate: 120
quirks: [muzzle_past_target, dropped_small_moves, high_edge_jitter, socket_aims_by_offset]
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: deck, box: {size: [7, 0.4, 7]}, position: [0, 0.2, 0], motion: {velocity: [1.6, 1.4, 1.2]}}
  - {id: post1, capsule: {radius: 0.6, height: 4}, position: [1, 0, 1.7], motion: {velocity: [0, 1, 0], spin: [-38, -12, 26]}}
invariants: {max_penetration: 9}
actors:
  - {id: scout, position: [0, 0.45, 1.2], controller: {type: simple_motor, radius: 0.4, skin_width: 0.05, speed: 2}}
  - id: mule
    position: [-1.2, 0.48, 0]
    controller: {type: motor, min_move_distance: 0.01, movement: {max_forward_speed: 5, max_sideways_speed: 2, max_backwards_speed: 0, gravity: 25, slope_speed_curve: [[-90, 1.5, 0, -0.01], [-10, 1.2, 0.02, -0.02], [20, 0.8, -0.03, 0.01], [90, 0]]}, moving_platform: {transfer: perma_locked}}
    input:
      - {at: 0, move: [0.82, 0.57]}
      - {at: 0.5, for: 0.4, crouch: true}
      - {at: 1.3, move: [0.14, 0.05]}
