description: A walk among obstacles
tags: [drill]
duration: 0.5
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: hill3, heightfield: {heights: [[0.1, 0.5, 0.6, 0.2, 0.3], [0, 0.4, 1.1, 0.7, 1.2], [0.6, 0.1, 0.4, 0.3, 1.3], [0.7, 0.1, 0.3, 1.2, 0.1]], size: [4.4, 1, 5], holes: [[2, 1, 1]]}, position: [-2.9, -0.1, -1.6]}
actors:
  - id: hero
    position: [0, 0, 0]
    controller: {type: motor, movement: {max_forward_speed: 5, max_sideways_speed: 0, max_backwards_speed: 0, max_air_acceleration: 7}, jumping: {base_height: 0.7, extra_height: 0.8}, use_fixed_update: false}
    move_response: squared
    input:
      - {at: 0, move: [-0.97, -0.26]}
