description: Moving colliders carry and push
tags: [drill]
duration: 1
frame_rate: 24
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: stairs1, stairs: {width: 3, steps: 4, rise: 0.15, run: 0.7}, rotation: [12, 270, 0], position: [-1.6, 0, -0.5], motion: {velocity: [-1.6, 0.9, 0.3]}}
invariants: {max_penetration: 9}
actors:
  - id: hero
    position: [0, 0.2, 0]
    controller: {type: simple_motor, speed: 2}
    input:
      - {at: 0, move: [0.6, -0.8]}
      - {at: 0.5, teleport: [1.3, 0.4, 2]}
  - id: mule
    position: [-1.2, 0.4, 0]
    controller: {type: rigidbody, mass: 3, friction: 0.2, use_gravity: true}
    input:
      - {at: 0, set_velocity: [3.8, 0.7, 0.7]}
      - {at: 0.6, set_velocity: [-4.8, 3, 6]}
