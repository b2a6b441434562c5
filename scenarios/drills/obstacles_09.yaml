description: A walk among obstacles
tags: [drill]
duration: 0.5
seed: 98
frame_rate: 75
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: roof4, box: {size: [4.1, 0.2, 7.5]}, rotation: [-15, 63, 0], position: [2.1, 1.6, 1]}
actors:
  - id: hero
    position: [0, -0.2, 0]
    controller: {type: motor, radius: 0.3, skin_width: 0.12, movement: {max_forward_speed: 3, max_sideways_speed: 2, max_backwards_speed: 3}, jumping: {base_height: 1.3, extra_height: 0, perp_amount: 0.6}, use_fixed_update: false, sliding: {speed: 5}}
    input:
      - {at: 0, move: [-0.46, 0.89]}
      - {at: 0.1, for: 0.1, jump: true}
      - {at: 0.4, move: [-1, -0.07]}
