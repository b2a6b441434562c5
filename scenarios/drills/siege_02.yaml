description: An attacker finds its way and its range
tags: [drill]
duration: 4
level:
  - {id: floor, box: {size: [8, 1, 8]}, position: [-70, -9.5, 45]}
  - {id: hull2, mesh: {vertices: [[0.2, 1, 1.3], [0.3, -0.4, 0.4], [0.1, 0.2, 0.3], [-0.6, 1.1, 0.1], [0.2, 0.4, 1.2], [-0.3, 0.4, 0]], convex: true}, position: [-68.6, -9, 46.5]}
  - {id: plank, box: {size: [0.5, 1, 8]}, position: [-70, -10.2, 53]}
tick_rate: 10
invariants: {max_penetration: 9}
actors:
  - id: hero
    faction: heroes
    position: [-70, -8.9, 45]
    controller: {type: motor, radius: 0.4, movement: {max_forward_speed: 5, max_sideways_speed: 5, max_backwards_speed: 5}, jumping: {base_height: 0.7, extra_height: 0}, use_fixed_update: false}
    navigate: true
    input:
      - {at: 0, move_to: [-70, -9.7, 52]}
      - {at: 1.5, move_to: hull2}
