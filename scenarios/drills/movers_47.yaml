description: Moving colliders carry and push
tags: [drill]
duration: 0.5
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: stairs1, stairs: {width: 3, steps: 5, rise: 0.3, run: 0.2}, rotation: [12, 0, 0], position: [1.5, 0, 1.9], motion: {velocity: [-6, 0, -2.8], spin: [-45, 0, 0]}}
invariants: {max_penetration: 9}
actors:
  - {id: mule, position: [1.1, 0.3, 1.3], controller: {type: third_person, friction_combine: maximum, move_speed_multiplier: 0.6, height: 1.9}}
