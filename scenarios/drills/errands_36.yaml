description: Actors find their way
tags: [drill]
duration: 0.5
tick_rate: 10
frame_rate: 12
level:
  - {id: floor, box: {size: [16, 1, 24]}, position: [0, -0.5, 0]}
  - {id: roof1, box: {size: [5.9, 0.2, 3.8]}, rotation: [0, 270, 0], position: [-2.3, 2.4, 0.1]}
  - {id: sheet3, mesh: {vertices: [[-3, 0, 0], [3, 0, 0], [-0.5, 2.8, 1], [-3, 2.3, 3]], triangles: [[0, 1, 2], [0, 2, 3]]}, rotation: [0, 360, 0], position: [-0.6, 0, 1.8], scale: [0.8, 1.3, -1]}
invariants: {max_penetration: 9}
actors:
  - id: hero
    faction: heroes
    position: [0, 0.1, 0]
    controller: {type: motor, movement: {max_forward_speed: 5, max_sideways_speed: 5, max_backwards_speed: 5}, jumping: {base_height: 1.3, extra_height: 0}, moving_platform: {transfer: init_transfer}}
    navigate: true
    input:
      - {at: 0, move_to: [900, 0, 9]}
