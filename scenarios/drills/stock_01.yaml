description: Bullet's own queries among obstacles
tags: [drill, stock]
duration: 0.5
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: stairs4, stairs: {width: 3, steps: 2, rise: 0.33, run: 0.35}, rotation: [12, 270, 0], position: [-1.3, 0, -0.1]}
queries: stock
invariants: {max_penetration: 9}
actors:
  - id: hero
    position: [0, 0.03, 0]
    controller: {type: simple_motor, jump_speed: 5}
    input:
      - {at: 0, move: [-0.49, 0.11]}
      - {at: 0.3, move: [-0.94, -0.35]}
