description: Triggers that are passed at speed
tags: [drill]
duration: 0.5
frame_rate: 120
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: hub, sphere: {radius: 0.2}, position: [0, 1, 0], motion: {spin: [0, 300, 0]}}
  - {id: arm, box: {size: [8, 0.3, 0.2]}, position: [0, 1, 0], trigger: true, parent: hub}
invariants: {max_penetration: 9}
tick_rate: 20
actors:
  - {id: hero, position: [-2.6, 0.08, -0.5], controller: {type: motor}}
