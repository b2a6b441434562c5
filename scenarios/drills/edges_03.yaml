description: A walk at the limits of slopes and steps
tags: [drill]
duration: 1
tick_rate: 60
frame_rate: 24
quirks: [narrow_headroom_probe, repeat_waits_a_frame, hit_height_from_pivot, high_edge_jitter]
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: ramp, ramp: {width: 8, length: 1, angle: 45}, position: [0, 0, 1]}
actors:
  - id: hero
    position: [0, 0.02, 0]
    controller: {type: third_person, mass: 2, anim_speed_multiplier: 1.4}
    pivot_height: 1
    input:
      - {at: 0, move: [0, 1]}
      - {at: 0.1, move: [0.93, 0.38]}
      - {at: 0.6, set_velocity: [6.1, 0.7, 3.7]}
invariants: {max_penetration: 9}
