description: Starting inside things, and climbing what is steep
tags: [drill]
duration: 0.5
frame_rate: 12
quirks: [repeat_waits_a_frame, sinks_into_skin, narrow_headroom_probe, muzzle_past_target, uphill_glide, downhill_hop, dropped_small_moves, overlap_launch, steep_movers_climbed, socket_aims_by_offset]
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: stairs6, stairs: {width: 3, steps: 2, rise: 0.28, run: 0.35}, rotation: [0, 360, 0], position: [0, 0, 0]}
actors:
  - id: hero
    position: [0, 0, 0]
    controller: {type: motor, radius: 0.3, movement: {max_forward_speed: 8, max_sideways_speed: 8, max_backwards_speed: 8, gravity: 16, max_fall_speed: 4, max_air_acceleration: 7}, moving_platform: {transfer: none}}
    input:
      - {at: 0, move: [0.46, 0.89]}
invariants: {max_penetration: 9}
