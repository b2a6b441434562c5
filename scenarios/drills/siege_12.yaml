description: An attacker finds its way and its range
tags: [drill]
duration: 2
level:
  - {id: floor, box: {size: [70, 1, 24]}, position: [60, -9.5, 90]}
  - {id: kerb1, box: {size: [1, 1.2, 1.5]}, rotation: [8, 50, 0], position: [61.9, -9, 91.6]}
  - {id: hull2, mesh: {vertices: [[0.4, -0.2, -0.9], [1.3, -1.1, 0.8], [0.8, 1, 0.2], [0.1, -0.8, 0.4], [0.8, -0.9, 1], [-0.5, 0, 0.9]], convex: true}, position: [60.8, -9, 93.6]}
tick_rate: 20
invariants: {max_penetration: 9}
skills:
  jab:
    aim: selected
    max_distance: 1.5
    execution_time: 0.2
    cooldown: 0.4
    on_hit: [{damage: 10}]
actors:
  - id: hero
    faction: heroes
    position: [60, -8.9, 90]
    controller: {type: motor, height: 1.6, skin_width: 0.12, slope_limit: 90, movement: {max_forward_speed: 5, max_sideways_speed: 5, max_backwards_speed: 5, slope_speed_curve: [[-30, 0.7], [30, 1.2]]}, jumping: {base_height: 0.7, extra_height: 0.8}}
    navigate: true
    skills: [jab]
    input:
      - {at: 0, select: orc, cast: jab}
      - {at: 1.5, move_to: [55.9, -9, 92.4]}
  - {id: orc, position: [63.2, -9, 93.1], faction: monsters}
