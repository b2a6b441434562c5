description: Moving colliders carry and push
tags: [drill]
duration: 2.5
tick_rate: 30
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: deck, box: {size: [7, 0.4, 3]}, position: [0, 0.2, 0], motion: {velocity: [0, 0, 0], spin: [-45, 0, 0]}}
  - {id: wall1, box: {size: [2.1, 6, 0.5]}, rotation: [15, 104, 0], position: [1.5, 0, 0.5], motion: {spin: [0, 50, 0]}}
invariants: {max_penetration: 9}
actors:
  - id: hero
    position: [0, 0.43, 0]
    controller: {type: motor, radius: 0.4, slope_limit: 90, min_move_distance: 0, movement: {max_forward_speed: 5, max_sideways_speed: 2, max_backwards_speed: 1, max_fall_speed: 4, slope_speed_curve: [[-30, 0.7], [30, 1.2]]}, moving_platform: {enabled: false}}
    move_space: world
    input:
      - {at: 1.1, for: 0.1, jump: true}
  - {id: ally, position: [1.2, 0.4, 0], controller: {type: third_person, friction_combine: maximum, jump_power: 4, radius: 0.4}}
  - {id: guard, position: [1.1, 0.4, 1.3], controller: {type: third_person, mass: 2, friction_combine: multiply, slope_limit: 30, jump_power: 4, radius: 0.4, height: 1.9}, move_response: squared}
