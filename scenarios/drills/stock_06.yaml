description: Bullet's own queries among obstacles
tags: [drill, stock]
duration: 0.5
frame_rate: 75
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: sheet2, mesh: {vertices: [[-3, 0, 0], [3, 0, 0], [1.7, 2.8, 2.1], [-3, 2.8, 3]], triangles: [[0, 1, 2], [0, 2, 3]], mirror_x: true}, rotation: [0, 58, 0], position: [1.3, 0, 0.8]}
  - {id: stairs8, stairs: {width: 3, steps: 5, rise: 0.3, run: 0.35}, rotation: [0, 144, 0], position: [0.2, 0, -0.3]}
  - {id: post10, capsule: {radius: 0.7, height: 4}, position: [-0.1, 0, 0]}
queries: stock
invariants: {max_penetration: 9}
actors:
  - id: hero
    position: [0, 0.08, 0]
    controller: {type: motor, height: 0.9, step_offset: 0, movement: {max_forward_speed: 5, max_sideways_speed: 2, max_backwards_speed: 0}, jumping: {base_height: 1.3, extra_height: 0}, moving_platform: {enabled: false}}
    input:
      - {at: 0, move: [-0.35, 0.36]}
