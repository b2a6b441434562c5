description: Actors find their way
tags: [drill]
duration: 2.5
seed: 6
level:
  - {id: floor, box: {size: [70, 1, 24]}, position: [0, -0.5, 0]}
  - {id: kerb2, box: {size: [1.2, 0.5, 0.8]}, rotation: [0, 336, 0], position: [-0.6, 0, 1.4], scale: [1.4, 0.7, 1.2]}
tick_rate: 10
invariants: {max_penetration: 9}
actors:
  - id: hero
    faction: heroes
    position: [0, 0.1, 0]
    controller: {type: motor, radius: 0.6, skin_width: 0.05, step_offset: 0.45, movement: {max_forward_speed: 5, max_sideways_speed: 5, max_backwards_speed: 5, max_fall_speed: 4, slope_speed_curve: [[-30, 0.7], [30, 1.2]]}, moving_platform: {enabled: false}}
    navigate: true
    input:
      - {at: 0, move_to: [900, 0, 9]}
      - {at: 1.5, attack: null}
