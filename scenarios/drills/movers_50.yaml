description: Moving colliders carry and push
tags: [drill]
duration: 1
seed: 12
quirks: [dropped_small_moves, high_edge_jitter, narrow_headroom_probe, keeps_platform_velocity, edge_launch, steep_movers_climbed, overlap_launch, single_shot_no_delay, cold_start, stands_on_triggers]
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: kerb1, box: {size: [2.5, 0.4, 0.6]}, rotation: [8, 80, 0], motion: {path: {points: [[2.6, 0, 0.5], [1.8, 0.6, 1], [-0.9, 0.4, -0.7]], speed: 9, wait: 0.3}}}
invariants: {max_penetration: 9}
actors:
  - {id: hero, position: [0, 0.08, 0], controller: {type: motor, radius: 0.3, movement: {max_forward_speed: 5, max_sideways_speed: 5, max_backwards_speed: 5, max_air_acceleration: 7}, jumping: {base_height: 0.4, extra_height: 0}, use_fixed_update: false}, yaw: 177}
  - {id: ally, position: [-1.2, 0, 0], controller: {type: motor, radius: 0.6, min_move_distance: 0, movement: {max_forward_speed: 5, max_sideways_speed: 5, max_backwards_speed: 5, max_fall_speed: 4}, jumping: {base_height: 1.3, extra_height: 0.8, perp_amount: 0.6}, use_fixed_update: false, sliding: {speed: 5}}}
  - id: scout
    position: [1.2, 0.05, 0]
    controller: {type: simple_motor, radius: 0.4, skin_width: 0.05, jump_speed: 5, jump_duration: 0.15}
    yaw: 61
    move_response: squared
    input:
      - {at: 0.3, for: 0.1, jump: true}
