description: A walk among obstacles
tags: [drill]
duration: 3
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: stairs1, stairs: {width: 3, steps: 3, rise: 0.33, run: 0.35}, rotation: [12, 102, 0], position: [2.8, 0, -0.6]}
  - {id: ball2, sphere: {radius: 1.1}, position: [1.3, 0.2, -1.5]}
actors:
  - id: hero
    position: [0, 0, 0]
    controller: {type: motor, height: 1.6, skin_width: 0.12, movement: {max_forward_speed: 3, max_sideways_speed: 3, max_backwards_speed: 3}, sliding: {enabled: false}}
    input:
      - {at: 0, move: [0.87, -0.49]}
      - {at: 0.3, move: [0.65, -0.76]}
      - {at: 1.1, move: [0.98, -0.21]}
      - {at: 2.3, move: [0.98, -0.21]}
      - {at: 2.4, set_velocity: [3.5, 3.3, -2]}
      - {at: 2.9, move: [0.84, 0.55]}
