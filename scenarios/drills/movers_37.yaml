description: Moving colliders carry and push
tags: [drill]
duration: 1
seed: 92
gravity: 6
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: deck, box: {size: [3, 0.4, 3]}, position: [0, 0.2, 0], motion: {spin: [40, -18, -52]}}
  - {id: ball1, sphere: {radius: 0.8}, position: [-0.2, 0.4, 2.8], friction: 0.9, motion: {velocity: [0.3, 0, -4.2]}}
invariants: {max_penetration: 9}
actors:
  - {id: hero, position: [0, 0.48, 0], controller: {type: simple_motor, radius: 0.4, height: 1.6, jump_speed: 5}}
