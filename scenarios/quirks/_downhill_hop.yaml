tags: [quirks]
duration: 5
include: [../_ethan.yaml]
level:
  - {id: hill, ramp: {width: 12, length: 8, angle: 40}}
  - {id: plateau, box: {size: [12, 1, 6]}, position: [0, 6.2128, 11]}
actors:
  - id: hero
    position: [0, 6.7128, 9]
    yaw: 180
    # Each landing slows it, and speeding up again outruns its fall. A fast runner with a short ray shows that most.
    controller: {ground_check_distance: 0.2, move_speed_multiplier: 2}
    input:
      - {at: 0, move: [0, -1]}
