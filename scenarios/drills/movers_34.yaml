description: Moving colliders carry and push
tags: [drill]
duration: 1.5
seed: 72
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: wall1, box: {size: [3, 6, 0.5]}, rotation: [0, 90, 0], motion: {path: {points: [[2.5, 0, 0.6], [0.3, 1, 1.6]], speed: 3, wait: 0.3}}}
invariants: {max_penetration: 9}
actors:
  - {id: hero, position: [0, 0.4, 0], controller: {type: motor, step_offset: 0.15, min_move_distance: 0, movement: {max_forward_speed: 5, max_sideways_speed: 0, max_backwards_speed: 0}, jumping: {base_height: 1.3, extra_height: 0.8}, moving_platform: {transfer: none}}, move_space: world}
  - id: ally
    position: [0, 2.6, 0.1]
    controller: {type: third_person, gravity_multiplier: 1.5, radius: 0.4}
    yaw: 60
    input:
      - {at: 0.1, for: 0.1, jump: true}
  - {id: mule, position: [1.2, 0.48, 0], controller: {type: simple_motor, step_offset: 0.15}, yaw: 60}
