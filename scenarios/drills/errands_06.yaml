description: Actors find their way
tags: [drill]
duration: 3
tick_rate: 10
seed: 50
level:
  - {id: floor, box: {size: [16, 1, 24]}, position: [0, -0.5, 0]}
  - {id: ball1, sphere: {radius: 1}, position: [-1.4, 0.1, 1.9]}
  - {id: hill2, heightfield: {heights: [[1.1, 0, 1.1, 1.1], [0.9, 0.4, 0.4, 0.1], [0.2, 0.3, 0.8, 0.1], [0.1, 0.6, 0.3, 0.4]], size: [5.6, 1, 3.7], holes: [[0, 2, 2]]}, position: [-1, -0.5, -2.6], scale: [1.4, 0.7, 1.2]}
invariants: {max_penetration: 9}
actors:
  - id: hero
    faction: heroes
    position: [0, 0.1, 0]
    controller: {type: motor, step_offset: 0.15, slope_limit: 90, movement: {max_forward_speed: 5, max_sideways_speed: 5, max_backwards_speed: 5, slope_speed_curve: [[-30, 0.7], [30, 1.2]]}, use_fixed_update: false}
    navigate: true
    input:
      - {at: 0, move_to: hill2}
      - {at: 1.5, move_to: ball1}
