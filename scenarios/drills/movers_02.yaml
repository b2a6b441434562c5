description: Moving colliders carry and push
tags: [drill]
duration: 1.5
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
invariants: {max_penetration: 9}
actors:
  - id: hero
    position: [0, 0.45, 0]
    controller: {type: motor, height: 0.9, skin_width: 0.05, slope_limit: 90, movement: {max_forward_speed: 1.5, max_sideways_speed: 0, max_backwards_speed: 0, slope_speed_curve: [[-60, 1], [-20, 1, 0, 0.02], [10, 1], [70, 0.2]]}, jumping: {base_height: 0.4, extra_height: 0.8, perp_amount: 0.6}}
    move_space: actor
    move_response: squared
    input:
      - {at: 0, move: [-0.59, -0.8]}
      - {at: 1.2, move_to: [0.2, 0, 1]}
      - {at: 1.3, for: 0.1, jump: true}
