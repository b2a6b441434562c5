description: A walk among obstacles
tags: [drill]
duration: 0.5
seed: 2
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: hill1, heightfield: {heights: [[0.3, 1.3, 0.3, 1.2, 0], [0.1, 0.5, 1.1, 0.3, 0.3], [0.1, 0.3, 0.3, 0, 1.1], [0.5, 0.7, 1.3, 0.7, 0.4]], size: [5.2, 1, 6.9], holes: [[2, 0, 1]]}, position: [-2.7, -0.5, -2], friction: 0.2}
  - {id: log3, capsule: {radius: 0.5, height: 2.9}, rotation: [0, 184, 90], position: [-0.1, 0.4, -1.6], scale: [-1.2, 1, 0.8]}
actors:
  - id: hero
    position: [0, 0, 0]
    controller: {type: motor, height: 2.2, skin_width: 0.05, movement: {max_forward_speed: 5, max_sideways_speed: 5, max_backwards_speed: 1, max_air_acceleration: 7}, use_fixed_update: false}
    yaw: 275
    input:
      - {at: 0, move: [-0.2, -0.98]}
