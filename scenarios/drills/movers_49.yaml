description: Moving colliders carry and push
tags: [drill]
duration: 1
quirks: [ignores_sliding_switch, downhill_hop, casts_at_the_dead, triggers_stop_shots, edge_launch, fizzle_past_wall, repeat_waits_a_frame, muzzle_past_target, held_jump_repeats, stands_on_triggers]
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: stairs2, stairs: {width: 3, steps: 3, rise: 0.3, run: 0.7}, rotation: [-10, 120, 0], position: [2, 0, -1.2], motion: {velocity: [-1, 0, 1.8]}}
invariants: {max_penetration: 9}
actors:
  - id: hero
    position: [0, 0, 0]
    controller: {type: third_person, friction_combine: maximum, slope_limit: 30, anim_speed_multiplier: 1.4, jump_power: 4}
    input:
      - {at: 0, move: [0.82, 0.57]}
      - {at: 0.3, move: [0.3, 0.4]}
  - {id: ally, position: [2.4, 0.08, 0], controller: {type: motor, slope_limit: 50, movement: {max_forward_speed: 1.5, max_sideways_speed: 0, max_backwards_speed: 1.5}, moving_platform: {transfer: none}}}
  - {id: scout, position: [1.2, 0, 0], controller: {type: third_person, mass: 2, friction: 0.3}, pivot_height: 0.4, move_response: squared}
  - id: mule
    position: [1.1, 0.4, 1.3]
    controller: {type: motor, skin_width: 0.12, movement: {max_forward_speed: 5, max_sideways_speed: 5, max_backwards_speed: 5, max_fall_speed: 4}, jumping: {base_height: 1.3, extra_height: 0.8}, use_fixed_update: false, moving_platform: {transfer: init_transfer}}
    input:
      - {at: 0, move: [-0.13, -0.07]}
