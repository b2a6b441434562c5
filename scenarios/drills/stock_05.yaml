description: Bullet's own queries among obstacles
tags: [drill, stock]
duration: 0.5
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: wall2, box: {size: [6.2, 6, 0]}, rotation: [35, 112, 0], position: [0.3, 0, -2.4]}
queries: stock
actors:
  - id: hero
    position: [0, 0.4, 0]
    controller: {type: simple_motor, jump_speed: 5}
    input:
      - {at: 0, move: [0.28, -0.96]}
      - {at: 0.3, for: 0.1, jump: true}
