description: Triggers change the level
tags: [drill]
duration: 0.5
seed: 32
frame_rate: 120
quirks: [held_jump_repeats, targets_before_obstacles, dropped_small_moves, muzzle_past_wall, casts_at_the_dead, ignores_sliding_switch, muzzle_past_target, small_faces_climbed, single_shot_no_delay, edge_launch]
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: wall1, box: {size: [4.6, 6, 0]}, rotation: [0, 312, 0], position: [-2.1, 0, 0.4], motion: {velocity: [1.1, 0, -0.6]}}
  - {id: ball3, sphere: {radius: 0.5}, position: [1.3, 1.5, -0.2], parent: wall1}
invariants: {max_penetration: 9}
actors:
  - id: ally
    position: [1.5, -0.2, -1]
    controller: {type: motor, radius: 0.4, height: 1.6, skin_width: 0.05, movement: {max_forward_speed: 3, max_sideways_speed: 0, max_backwards_speed: 0, max_fall_speed: 4, max_air_acceleration: 7}, moving_platform: {transfer: init_transfer}}
    attributes: {mana: 10}
    input:
      - {at: 0, move: [0.29, 0.96]}
