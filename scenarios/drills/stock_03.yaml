description: Bullet's own queries among obstacles
tags: [drill, stock]
duration: 0.5
seed: 86
frame_rate: 35
quirks: original
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: log3, capsule: {radius: 0.5, height: 3.2}, rotation: [10, 220, 80], position: [-1.2, 0.4, -1.4]}
queries: stock
actors:
  - id: hero
    position: [0, 0, 0]
    controller: {type: motor, height: 2.2, movement: {max_forward_speed: 8, max_sideways_speed: 8, max_backwards_speed: 8, slope_speed_curve: [[-90, 1.5, 0, -0.01], [-10, 1.2, 0.02, -0.02], [20, 0.8, -0.03, 0.01], [90, 0]]}, use_fixed_update: false, moving_platform: {enabled: false}}
    input:
      - {at: 0, move: [-0.89, -0.45]}
