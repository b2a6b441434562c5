description: A walk among obstacles
tags: [drill]
duration: 0.5
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: ramp1, ramp: {width: 4.5, length: 3, angle: 45}, rotation: [0, 11, 0], position: [0.5, 0, 2.4], scale: [0.8, 1.3, -1], friction: 0.9}
actors:
  - id: hero
    position: [0, 0, 0]
    controller: {type: third_person, slope_limit: 60}
    input:
      - {at: 0, move: [-0.04, 0.14]}
