description: A walk among obstacles
tags: [drill]
duration: 3
tick_rate: 60
seed: 30
gravity: 6
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: post5, capsule: {radius: 0.7, height: 4}, position: [-2.5, 0, 1.2], scale: [1.4, 0.7, 1.2]}
invariants: {max_penetration: 9}
actors:
  - id: hero
    position: [0, 0, 0]
    controller: {type: rigidbody, mass: 3}
    input:
      - {at: 0, set_velocity: [0.5, 3.1, -1.3]}
      - {at: 1.7, set_velocity: [-4, -0.1, 4.3]}
