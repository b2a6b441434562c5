description: A walk among obstacles
tags: [drill]
duration: 0.5
tick_rate: 60
frame_rate: 35
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: roof1, box: {size: [7.5, 0.2, 7.4]}, rotation: [-15, 270, 0], position: [-1.7, 1.6, 1.1]}
actors:
  - id: hero
    position: [0, 0.4, 0]
    controller: {type: motor, radius: 0.6, step_offset: 0.45, movement: {max_forward_speed: 5, max_sideways_speed: 5, max_backwards_speed: 5, gravity: 16}, jumping: {base_height: 0.7, extra_height: 0, perp_amount: 0.6}, moving_platform: {transfer: perma_locked}}
    pivot_height: 1
    input:
      - {at: 0, move: [-0.12, 0.09]}
