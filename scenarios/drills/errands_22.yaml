description: Actors find their way
tags: [drill]
duration: 2
tick_rate: 10
level:
  - {id: floor, box: {size: [24, 1, 24]}, position: [0, -0.5, 0]}
  - {id: sheet5, mesh: {vertices: [[-3, 0, 0], [3, 0, 0], [-0.4, 0.6, 1.3], [-3, 2.9, 3]], triangles: [[0, 1, 2], [0, 2, 3]], one_sided: true}, rotation: [0, 360, 0], position: [-0.8, 0, 1.9], scale: 1.3, friction: 0.9}
invariants: {max_penetration: 9}
actors:
  - id: hero
    faction: heroes
    position: [0, 0.1, 0]
    controller: {type: motor, movement: {max_forward_speed: 5, max_sideways_speed: 5, max_backwards_speed: 5, slope_speed_curve: [[-90, 1.5, 0, -0.01], [-10, 1.2, 0.02, -0.02], [20, 0.8, -0.03, 0.01], [90, 0]]}, use_fixed_update: false}
    navigate: true
    input:
      - {at: 0, move_to: [sheet5, [-1.6, 2, -2.7]]}
      - {at: 1, for: 0.5, control: false}
