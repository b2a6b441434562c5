description: Actors find their way
tags: [drill]
duration: 0.5
frame_rate: 24
level:
  - {id: floor, box: {size: [24, 1, 16]}, position: [0, -0.5, 0]}
  - {id: hill4, heightfield: {heights: [[0.1, 1.3, 1.3, 0.3], [0.7, 1.3, 1.4, 0.1], [1, 1, 0.5, 0.9], [0.6, 0, 0.8, 0.2]], size: [4.6, 1, 3.3]}, position: [-2.2, -0.3, -0.4]}
  - {id: wall5, box: {size: [3.5, 6, 0.2]}, rotation: [0, 199, 0], position: [-4.2, 0, -0.8]}
tick_rate: 10
invariants: {max_penetration: 9}
actors:
  - id: hero
    faction: heroes
    position: [0, 0.1, 0]
    controller: {type: simple_motor, step_offset: 0, speed: 4}
    navigate: true
    input:
      - {at: 0, move_to: wall5}
