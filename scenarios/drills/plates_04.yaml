description: Triggers that are passed at speed
tags: [drill]
duration: 2
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: hub, sphere: {radius: 0.2}, position: [0, 1, 0], motion: {spin: [-634, -397, -294]}}
  - {id: arm, box: {size: [8, 0.3, 0.2]}, position: [0, 1, 0], trigger: true, parent: hub}
invariants: {max_penetration: 9}
tick_rate: 10
actors:
  - {id: hero, position: [-0.2, 0.08, -1.5], controller: {type: motor}}
