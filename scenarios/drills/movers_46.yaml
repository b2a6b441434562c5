description: Moving colliders carry and push
tags: [drill]
duration: 3
frame_rate: 120
quirks: [overlap_launch, triggers_stop_shots, selects_when_refused, first_collider_only, narrow_headroom_probe, steep_movers_climbed, follow_ignores_lock_y, repeat_waits_a_frame, hit_height_from_pivot, sinks_into_skin]
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
invariants: {max_penetration: 9}
actors:
  - id: ally
    position: [0, 0.7, -1.2]
    controller: {type: third_person, mass: 2, friction_combine: maximum, radius: 0.4}
    move_space: actor
    move_response: squared
    input:
      - {at: 0.8, for: 0.1, jump: true}
  - id: scout
    position: [2.4, 0.4, 0]
    controller: {type: third_person, gravity_multiplier: 1.5, anim_speed_multiplier: 1.4}
    input:
      - {at: 0, move: [0.83, 0.56]}
      - {at: 1.2, camera: {yaw: 241, pitch: 46}}
      - {at: 1.5, move: [-0.28, -0.42]}
      - {at: 2.7, teleport: [0.5, 0.6, -1.3]}
