description: Triggers that are passed at speed
tags: [drill]
duration: 0.5
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: door, box: {size: [6, 6, 0.3]}, position: [0, 0, 9]}
  - {id: plate1, box: {size: [8, 2, 0.1]}, position: [0, 0, 3.5], trigger: true, on_enter: [{enable: door}], on_exit: [{disable: door}]}
invariants: {max_penetration: 9}
tick_rate: 10
actors:
  - id: hero
    position: [0, 0.08, 0.5]
    controller: {type: simple_motor, speed: 20}
    input:
      - {at: 0, move: [0, 1]}
