description: A walk among obstacles
tags: [drill]
duration: 0.5
tick_rate: 30
seed: 39
frame_rate: 35
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: ball6, sphere: {radius: 1.3}, position: [1, -0.5, 1.5], scale: 1.3}
actors:
  - id: hero
    position: [0, 0, 0]
    controller: {type: motor, height: 1.6, movement: {max_forward_speed: 1.5, max_sideways_speed: 0, max_backwards_speed: 1, gravity: 25}, use_fixed_update: false, moving_platform: {transfer: none}, sliding: {speed: 5}}
    yaw: 205
    input:
      - {at: 0, move: [0.55, 0.83]}
      - {at: 0.3, camera: {yaw: 244, pitch: -12}}
