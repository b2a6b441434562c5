description: A walk among obstacles
tags: [drill]
duration: 2.5
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: post4, capsule: {radius: 0.3, height: 4}, position: [-0.1, 0, -2.1]}
  - {id: hill5, heightfield: {heights: [[1.2, 0, 1], [0.4, 0.1, 1.4], [0.1, 0, 0.5]], size: [4.4, 1, 5.4], unity_diagonals: true}, position: [-1, -0.3, -0.8]}
actors:
  - id: hero
    position: [0, 0.03, 0]
    controller: {type: motor, radius: 0.6, movement: {max_forward_speed: 3, max_sideways_speed: 3, max_backwards_speed: 1}, jumping: {base_height: 0.4, extra_height: 0.8}, moving_platform: {enabled: false}}
    input:
      - {at: 0, move: [0.8, -0.6]}
      - {at: 0.1, for: 0.4, control: false}
      - {at: 0.2, move: [0.17, -0.98]}
      - {at: 1.4, for: 0.1, jump: true}
      - {at: 1.9, move: [-0.39, -0.31]}
      - {at: 2.4, move: [-0.28, 0.96]}
