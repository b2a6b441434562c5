description: Actors find their way
tags: [drill]
duration: 4
tick_rate: 20
seed: 72
frame_rate: 24
level:
  - {id: floor, box: {size: [24, 1, 24]}, position: [0, -0.5, 0]}
  - {id: wall4, box: {size: [4.3, 6, 0.5]}, rotation: [0, 90, 0], position: [4.2, 0, 0.3]}
  - {id: kerb5, box: {size: [2.9, 1.2, 0.5]}, rotation: [0, 32, 0], position: [1.5, 0, 2.4], trigger: true}
  - {id: wall6, box: {size: [2.9, 6, 0.5]}, rotation: [35, 300, 0], position: [-0.9, 0, 2.5]}
invariants: {max_penetration: 9}
actors:
  - id: hero
    faction: heroes
    position: [0, 0.1, 0]
    controller: {type: motor, movement: {max_forward_speed: 5, max_sideways_speed: 5, max_backwards_speed: 5, gravity: 25, max_fall_speed: 4, max_air_acceleration: 7}, jumping: {base_height: 0.4, extra_height: 0}, moving_platform: {enabled: false}}
    navigate: true
    input:
      - {at: 0, move_to: [kerb5, wall4]}
      - {at: 1, teleport: [-2, 0.1, 4.6]}
      - {at: 2.5, move_to: [orc, orc]}
  - {id: orc, position: [-3.5, 0, -3.2], faction: monsters}
