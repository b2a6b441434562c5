description: Triggers change the level
tags: [drill]
duration: 1.5
seed: 34
quirks: [steep_movers_climbed, casts_at_the_dead, held_jump_repeats, slow_step_refused, triggers_stop_shots, centre_ray_ground, stops_when_refused, fizzle_past_wall, muzzle_past_target, stands_on_triggers]
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: rock1, box: {size: [1.4, 1.7, 1.4]}, rotation: [47, 4, 56], position: [1.3, 0, 0.5], enabled: false}
  - {id: zone7, box: {size: [1.1, 1.5, 0.6]}, rotation: [11, 37, 76], position: [-0.6, 0, 0.2], trigger: true, on_enter: [{enable: ally}]}
invariants: {max_penetration: 9}
objects:
  - {id: group, position: [0.1, 0.1, -0.4], rotation: [0, 0, 0], parent: rock1}
actors:
  - id: hero
    position: [0, 0.3, 0]
    controller: {type: third_person, move_speed_multiplier: 0.6}
    attributes: {mana: 10}
    input:
      - {at: 0, move: [-0.98, -0.18]}
      - {at: 0.1, move: [-0.23, -0.44]}
      - {at: 0.2, for: 0.5, jump: true}
      - {at: 0.3, move: [-0.46, -0.19]}
  - id: ally
    position: [1.5, 0.08, -1]
    controller: {type: motor, radius: 0.6, movement: {max_forward_speed: 3, max_sideways_speed: 3, max_backwards_speed: 3, max_air_acceleration: 7, slope_speed_curve: [[-60, 1], [-20, 1, 0, 0.02], [10, 1], [70, 0.2]]}, jumping: {base_height: 0.4, extra_height: 0}}
    parent: group
    attributes: {mana: 10}
    input:
      - {at: 0, move: [0.56, -0.83]}
      - {at: 0.3, teleport: [0, 0.9, -0.3]}
      - {at: 0.8, for: 1.5, crouch: true}
