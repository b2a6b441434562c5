description: A walk among obstacles
tags: [drill]
duration: 0.5
frame_rate: 12
gravity: 6
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: ball2, sphere: {radius: 0.9}, position: [1.2, 0.5, -0.1]}
actors:
  - id: hero
    position: [0, 0.02, 0]
    controller: {type: motor, skin_width: 0.02, min_move_distance: 0.01, movement: {max_forward_speed: 1.5, max_sideways_speed: 1.5, max_backwards_speed: 1.5, gravity: 25, max_air_acceleration: 7, slope_speed_curve: [[-60, 1], [-20, 1, 0, 0.02], [10, 1], [70, 0.2]]}, jumping: {base_height: 0.4, extra_height: 0.8}, use_fixed_update: false, moving_platform: {transfer: init_transfer}}
    move_response: squared
    input:
      - {at: 0, move: [0.5, -0.04]}
      - {at: 0.3, camera: {yaw: 351, pitch: -18}}
