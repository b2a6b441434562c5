description: A walk at the limits of slopes and steps
tags: [drill]
duration: 1
quirks: [overhead_camera_stalls, ignores_sliding_switch, repeat_waits_a_frame, downhill_hop]
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: ground, heightfield: {heights: [[0, 0.12, 0.18, 0.14, 0.07, 0.03, -0.01, 0.21, 0.34], [0.06, 0.27, 0.15, 0.08, 0.02, 0.03, 0.14, 0.27, 0.48], [0.1, 0.26, 0.14, 0.03, 0, 0.07, 0.21, 0.31, 0.47], [0.24, 0.11, 0.02, -0.01, -0.1, 0.08, 0.25, 0.45, 0.4], [0.11, 0.06, -0.09, -0.03, -0.03, 0.18, 0.29, 0.43, 0.27], [0.14, 0, -0.16, -0.12, 0.1, 0.31, 0.42, 0.28, 0.21], [0.02, -0.05, -0.06, 0.02, 0.16, 0.26, 0.28, 0.24, 0.07], [-0.08, -0.2, -0.14, 0.08, 0.29, 0.27, 0.24, 0.12, 0.13], [-0.09, -0.09, -0.05, 0.19, 0.24, 0.34, 0.18, 0.12, 0.12]], size: [1.8, 1, 1.8]}, position: [-0.9, 0.1, -0.9]}
actors:
  - id: hero
    position: [0, 0.6, 0]
    controller: {type: third_person, anim_speed_multiplier: 1.4, jump_power: 4}
    input:
      - {at: 0, move: [-0.19, 0.03]}
invariants: {max_penetration: 9}
