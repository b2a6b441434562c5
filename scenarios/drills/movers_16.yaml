description: Moving colliders carry and push
tags: [drill]
duration: 0.5
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
invariants: {max_penetration: 9}
actors:
  - id: hero
    position: [0, 0, 0]
    controller: {type: simple_motor, speed: 2, jump_speed: 5}
    input:
      - {at: 0.4, for: 0.1, jump: true}
  - id: ally
    position: [0, 2.28, 0.1]
    controller: {type: motor, radius: 0.6, movement: {max_forward_speed: 3, max_sideways_speed: 2, max_backwards_speed: 1, max_air_acceleration: 7}, jumping: {base_height: 0.7, extra_height: 0.8}}
    input:
      - {at: 0, move: [0.91, -0.41]}
