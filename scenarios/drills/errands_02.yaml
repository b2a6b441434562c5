description: Actors find their way
tags: [drill]
duration: 2.5
frame_rate: 120
level:
  - {id: floor, box: {size: [16, 1, 24]}, position: [0, -0.5, 0]}
  - {id: log1, capsule: {radius: 0.21, height: 5.1}, rotation: [0, 0, 90], position: [2.3, 0.1, 2.7], enabled: false}
tick_rate: 20
invariants: {max_penetration: 9}
actors:
  - id: hero
    faction: heroes
    position: [0, 0.1, 0]
    controller: {type: motor, movement: {max_forward_speed: 5, max_sideways_speed: 5, max_backwards_speed: 5, gravity: 25, max_fall_speed: 4}}
    navigate: true
    input:
      - {at: 0, move_to: log1}
