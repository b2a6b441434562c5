description: Moving colliders carry and push
tags: [drill]
duration: 1
frame_rate: 75
quirks: [slow_step_refused, overlap_launch, stops_when_refused, single_shot_no_delay]
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: wall1, box: {size: [5.3, 6, 0]}, rotation: [-25, 126, 0], position: [-0.2, 0, -2], motion: {velocity: [-1.1, -0.8, 1.8]}}
invariants: {max_penetration: 9}
actors:
  - {id: hero, position: [0, 0.3, 0], controller: {type: third_person, friction: 0.3, friction_combine: maximum, gravity_multiplier: 1.5, anim_speed_multiplier: 1.4, radius: 0.4, height: 0.8}}
  - {id: ally, position: [0, 0.08, 1.2], controller: {type: motor, height: 1.6, step_offset: 0.45, min_move_distance: 0, movement: {max_forward_speed: 5, max_sideways_speed: 5, max_backwards_speed: 1}, jumping: {base_height: 0.7, extra_height: 0.8}, use_fixed_update: false, moving_platform: {transfer: perma_locked}}, yaw: 25, pivot_height: 1}
