description: Triggers that are passed at speed
tags: [drill]
duration: 0.5
gravity: 6
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: arm, box: {size: [8, 0.3, 0.2]}, position: [0, 1, 0], trigger: true, motion: {spin: [0, 300, 0]}}
invariants: {max_penetration: 9}
tick_rate: 10
actors:
  - {id: hero, position: [-3.1, 0.08, 0.9], controller: {type: motor}}
