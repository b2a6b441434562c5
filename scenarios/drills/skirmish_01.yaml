description: A skirmish
tags: [drill]
duration: 1
frame_rate: 120
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: roof3, box: {size: [5.5, 0.2, 7.2]}, rotation: [6, 335, 0], position: [-1.5, 2.2, 3.2], motion: {velocity: [2.2, 0, -4.8]}, layer: glass}
invariants: {max_penetration: 9}
actors:
  - id: hero
    position: [0, 0.03, 0]
    controller: {type: simple_motor, slope_limit: 90, speed: 4}
    faction: heroes
    attributes: {mana: 10}
    health: 15
    kind: player
    sockets: {hand: [0.4, 1.3, 0.6]}
    input:
      - {at: 0, move: [0, 0]}
      - {at: 0, cast: null}
      - {at: 0.5, move: [-0.46, 0.2]}
      - {at: 0.8, yaw: 133}
  - id: orc
    position: [0, 0.08, 4]
    controller: {type: simple_motor, height: 0.9, step_offset: 0.45, speed: 4}
    move_space: world
    faction: monsters
    attributes: {mana: 10}
    sockets: {hand: [0.4, 1.3, 0.6]}
    input:
      - {at: 0, move: [-0.63, 0.77]}
      - {at: 0, cast: null}
      - {at: 0.3, move: [0.43, 0.9]}
      - {at: 0.8, teleport: [-1.4, -0.3, 2.5]}
relations:
  - {from: monsters, to: heroes, status: neutral}
