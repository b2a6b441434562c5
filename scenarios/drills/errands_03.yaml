description: Actors find their way
tags: [drill]
duration: 1.5
frame_rate: 12
level:
  - {id: floor, box: {size: [24, 1, 16]}, position: [0, -0.5, 0]}
  - {id: roof2, box: {size: [6, 0.2, 3.2]}, rotation: [0, 0, 0], position: [1.8, 3.2, 5], scale: [0.8, 1.3, -1]}
  - {id: ramp4, ramp: {width: 4.2, length: 3, angle: 75}, rotation: [0, 183, 0], position: [-0.2, 0, -5.1], scale: 1.3}
tick_rate: 10
invariants: {max_penetration: 9}
actors:
  - id: hero
    faction: heroes
    position: [0, 0.1, 0]
    controller: {type: third_person, radius: 0.4, height: 0.8}
    navigate: true
    input:
      - {at: 0, move_to: [[6.1, 9, 2.3], ramp4]}
