description: An attacker finds its way and its range
tags: [drill]
duration: 2
level:
  - {id: floor, box: {size: [8, 1, 8]}, position: [-70, -9.5, 90]}
  - {id: plank, box: {size: [0.5, 1, 8]}, position: [-70, -10.2, 98]}
tick_rate: 10
invariants: {max_penetration: 9}
actors:
  - id: hero
    faction: heroes
    position: [-70, -8.9, 90]
    controller: {type: motor, radius: 0.4, step_offset: 0.15, movement: {max_forward_speed: 5, max_sideways_speed: 5, max_backwards_speed: 5, slope_speed_curve: [[-30, 0.7], [30, 1.2]]}, jumping: {base_height: 0.7, extra_height: 0.8}, use_fixed_update: false}
    navigate: true
    input:
      - {at: 0, move_to: [-70, -9, 95]}
