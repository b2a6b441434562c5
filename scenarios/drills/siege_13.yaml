description: An attacker finds its way and its range
tags: [drill]
duration: 1
frame_rate: 12
level:
  - {id: floor, box: {size: [16, 1, 24]}, position: [60, 19.5, 45]}
  - {id: sheet2, mesh: {vertices: [[-3, 0, 0], [3, 0, 0], [0.7, 0.9, 0.9], [-3, 1.6, 3]], triangles: [[1, 0, 2], [2, 0, 3]]}, rotation: [0, 350, 0], position: [59.4, 20, 48.6]}
  - {id: log3, capsule: {radius: 0.39, height: 4.6}, rotation: [0, 360, 90], position: [59.8, 20.1, 47.1], trigger: true}
  - {id: wall5, box: {size: [3.2, 6, 0.2]}, rotation: [35, -60, 0], position: [60.3, 20, 46.5]}
tick_rate: 20
invariants: {max_penetration: 9}
actors:
  - id: hero
    faction: heroes
    position: [60, 20.1, 45]
    controller: {type: motor, height: 1.6, step_offset: 0.15, movement: {max_forward_speed: 5, max_sideways_speed: 5, max_backwards_speed: 5}, use_fixed_update: false, moving_platform: {transfer: perma_locked}}
    navigate: true
    input:
      - {at: 0, move_to: [log3, [63, 20, 44.9]]}
