description: Actors find their way
tags: [drill]
duration: 3
level:
  - {id: floor, box: {size: [24, 1, 16]}, position: [0, -0.5, 0]}
  - {id: wall1, box: {size: [4.5, 6, 0]}, rotation: [35, 0, 0], position: [3.1, 0, 4.5]}
  - {id: wall3, box: {size: [6, 6, 0]}, rotation: [0, 270, 0], position: [-2.7, 0, 2.4]}
  - {id: log4, capsule: {radius: 0.49, height: 3}, rotation: [0, 299, 80], position: [-3.5, 0.1, 2]}
tick_rate: 20
invariants: {max_penetration: 9}
actors:
  - id: hero
    faction: heroes
    position: [0, 0.1, 0]
    controller: {type: motor, movement: {max_forward_speed: 5, max_sideways_speed: 5, max_backwards_speed: 5, max_fall_speed: 4, max_air_acceleration: 7, slope_speed_curve: [[-60, 1], [-20, 1, 0, 0.02], [10, 1], [70, 0.2]]}, jumping: {base_height: 0.4, extra_height: 0.8}, use_fixed_update: false, moving_platform: {enabled: false}}
    navigate: true
    input:
      - {at: 0, move_to: wall3}
      - {at: 1.5, move_to: [log4, [1.3, 0, -3]]}
