description: Moving colliders carry and push
tags: [drill]
duration: 1
seed: 18
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: deck, box: {size: [3, 0.4, 7]}, position: [0, 0.2, 0], motion: {velocity: [0, 3, 0], spin: [47, -2, -24]}}
invariants: {max_penetration: 9}
actors:
  - {id: hero, position: [0, 0.8, 0], controller: {type: motor, slope_limit: 50, movement: {max_forward_speed: 3, max_sideways_speed: 3, max_backwards_speed: 0, gravity: 25, max_fall_speed: 4}}, move_space: actor}
  - id: ally
    position: [0, 2.6, 0.1]
    controller: {type: third_person, move_speed_multiplier: 0.6}
    move_response: squared
    input:
      - {at: 0, move: [-0.83, -0.56]}
      - {at: 0.8, move: [0.6, 0.8]}
  - {id: scout, position: [0, 0.43, -1.2], controller: {type: motor, skin_width: 0.02, step_offset: 0.15, slope_limit: 60, movement: {max_forward_speed: 8, max_sideways_speed: 0, max_backwards_speed: 1}, jumping: {base_height: 1.3, extra_height: 0, perp_amount: 0.6}}}
