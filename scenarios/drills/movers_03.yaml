description: Moving colliders carry and push
tags: [drill]
duration: 3
frame_rate: 24
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: deck, box: {size: [3, 0.4, 7]}, position: [0, 0.2, 0], motion: {velocity: [0, 0, 0]}}
  - {id: post1, capsule: {radius: 0.8, height: 4}, scale: 1.3, motion: {path: {points: [[1.6, 0, 1.7], [-0.1, 0, 1.2]], speed: 1.5}}}
  - {id: post2, capsule: {radius: 0.8, height: 4}, position: [-1.7, 0, -0.9], motion: {velocity: [0.8, 0, 0.5]}}
invariants: {max_penetration: 9}
actors:
  - id: hero
    position: [0, 0.7, 0]
    controller: {type: third_person, friction_combine: maximum, slope_limit: 60, anim_speed_multiplier: 1.4, radius: 0.4}
    input:
      - {at: 1.6, for: 0.1, jump: true}
  - {id: ally, position: [0, 3, 0.1], controller: {type: motor, height: 0.9, movement: {max_forward_speed: 8, max_sideways_speed: 8, max_backwards_speed: 8, slope_speed_curve: [[-30, 0.7], [30, 1.2]]}, jumping: {base_height: 0.7, extra_height: 0, perp_amount: 0.6}, use_fixed_update: false, sliding: {enabled: false}}}
