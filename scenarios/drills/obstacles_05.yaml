description: A walk among obstacles
tags: [drill]
duration: 3
gravity: 6
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: ramp2, ramp: {width: 4, length: 3, angle: 45}, rotation: [0, 90, 0], position: [1.3, 0, -0.1]}
  - {id: hill3, heightfield: {heights: [[0.8, 1.3, 0.2, 0.5], [0.6, 0.4, 0.1, 0.3], [0.3, 0.1, 1.3, 0.3], [0.2, 1.1, 0.4, 0.2]], size: [3.5, 1, 3.3], unity_diagonals: true}, position: [-1.2, -0.3, -1.2]}
  - {id: log6, capsule: {radius: 0.4, height: 2.5}, rotation: [0, 0, 90], position: [0.3, 0.6, 0.4], friction: 0.9}
invariants: {max_penetration: 9}
actors:
  - id: hero
    position: [0, 0.03, 0]
    controller: {type: motor, skin_width: 0.05, movement: {max_forward_speed: 1.5, max_sideways_speed: 1.5, max_backwards_speed: 0}, moving_platform: {transfer: init_transfer}, sliding: {speed: 5}}
    move_space: world
    input:
      - {at: 0, move: [0.46, -0.89]}
      - {at: 0.5, for: 0.02, jump: true}
      - {at: 1.7, for: 0.02, jump: true}
      - {at: 2.2, for: 0.5, jump: true}
