description: Actors find their way
tags: [drill]
duration: 0.5
level:
  - {id: floor, box: {size: [16, 1, 16]}, position: [0, -0.5, 0]}
  - {id: post2, capsule: {radius: 0.2, height: 4}, position: [-3.8, 0, -2.5]}
tick_rate: 10
invariants: {max_penetration: 9}
actors:
  - id: hero
    faction: heroes
    position: [0, 0.1, 0]
    controller: {type: motor, radius: 0.4, movement: {max_forward_speed: 5, max_sideways_speed: 5, max_backwards_speed: 5, slope_speed_curve: [[-90, 1.5, 0, -0.01], [-10, 1.2, 0.02, -0.02], [20, 0.8, -0.03, 0.01], [90, 0]]}, moving_platform: {transfer: init_transfer}}
    navigate: true
    input:
      - {at: 0, move_to: post2}
