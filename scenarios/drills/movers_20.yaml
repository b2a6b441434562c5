description: Moving colliders carry and push
tags: [drill]
duration: 0.5
frame_rate: 12
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: hull1, mesh: {vertices: [[-0.4, -0.9, -0.4], [-1, -1.3, 0.7], [-0.7, 0.5, 0.6], [-1.1, 0.3, -0.7], [-0.8, 0.8, -0.2], [0.1, -0.3, 0.5]], convex: true}, motion: {path: {points: [[1, 0, 1.9], [0, 0, -1.8], [1.3, 1.8, -2.4]], speed: 3, mode: once}}}
invariants: {max_penetration: 9}
actors:
  - id: scout
    position: [0, 0, 1.2]
    controller: {type: motor, radius: 0.4, step_offset: 0.15, movement: {max_forward_speed: 1.5, max_sideways_speed: 2, max_backwards_speed: 1.5}, jumping: {base_height: 1.3, extra_height: 0}, use_fixed_update: false, moving_platform: {transfer: init_transfer}, sliding: {speed: 5}}
    input:
      - {at: 0, move: [0.15, 0.99]}
