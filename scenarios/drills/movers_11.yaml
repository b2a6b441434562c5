description: Moving colliders carry and push
tags: [drill, stock]
duration: 0.5
tick_rate: 60
quirks: [downhill_hop, centre_ray_ground, steep_movers_climbed, fizzle_past_wall, overlap_launch, narrow_headroom_probe, keeps_platform_velocity, casts_at_the_dead, stands_on_triggers, small_faces_climbed]
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: deck, box: {size: [7, 0.4, 7]}, position: [0, 0.2, 0], motion: {spin: [-45, 0, 0]}}
invariants: {max_penetration: 9}
actors:
  - id: hero
    position: [0, 0.4, 0]
    controller: {type: motor, step_offset: 0.45, slope_limit: 30, movement: {max_forward_speed: 3, max_sideways_speed: 3, max_backwards_speed: 0, slope_speed_curve: [[-30, 0.7], [30, 1.2]]}, moving_platform: {transfer: none}}
    input:
      - {at: 0, move: [0.56, -0.83]}
  - {id: ally, position: [2.4, 0.2, 0], controller: {type: motor, height: 2.2, movement: {max_forward_speed: 8, max_sideways_speed: 2, max_backwards_speed: 1}}, move_space: world}
  - {id: guard, position: [0, 0.43, 1.2], controller: {type: motor, radius: 0.6, min_move_distance: 0.01, movement: {max_forward_speed: 1.5, max_sideways_speed: 0, max_backwards_speed: 1, gravity: 16, max_fall_speed: 4, max_air_acceleration: 7}, moving_platform: {transfer: none}}}
  - id: mule
    position: [0, 2.68, 0.1]
    controller: {type: motor, radius: 0.3, height: 1.6, step_offset: 0, movement: {max_forward_speed: 3, max_sideways_speed: 0, max_backwards_speed: 0}, jumping: {base_height: 0.4, extra_height: 0}, use_fixed_update: false, moving_platform: {enabled: false}}
    move_response: squared
    input:
      - {at: 0, move: [-0.97, -0.25]}
queries: stock
