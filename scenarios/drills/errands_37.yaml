description: Actors find their way
tags: [drill]
duration: 0.5
level:
  - {id: floor, box: {size: [70, 1, 24]}, position: [0, -0.5, 0]}
  - {id: hill1, heightfield: {heights: [[0.3, 0.9, 0.1, 0.7], [0.6, 1, 0.1, 0.2], [0.2, 1.4, 0.6, 1.3]], size: [6.9, 1, 3.4], unity_diagonals: true, holes: [[1, 1, 1]]}, position: [-1, -0.4, -0.1]}
  - {id: roof2, box: {size: [4.8, 0.2, 7.9]}, rotation: [0, 0, 0], position: [2.9, 2.2, 4.5], scale: [1.4, 0.7, 1.2], trigger: true}
tick_rate: 20
invariants: {max_penetration: 9}
actors:
  - id: hero
    faction: heroes
    position: [0, 0.1, 0]
    controller: {type: motor, radius: 0.6, skin_width: 0.12, slope_limit: 50, movement: {max_forward_speed: 5, max_sideways_speed: 5, max_backwards_speed: 5, max_fall_speed: 4, slope_speed_curve: [[-40, 1], [0, 1, 0.03, 0], [50, 0.4]]}, use_fixed_update: false}
    navigate: true
    input:
      - {at: 0, move_to: roof2}
