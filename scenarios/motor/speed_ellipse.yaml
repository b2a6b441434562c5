description: Forward, sideways and backwards each have their own top speed
tags: [motor]
include: [../_yard.yaml]
duration: 3.2
actors:
  - id: hero
    yaw: 90
    move_space: actor
    controller:
      movement: {max_forward_speed: 8, max_sideways_speed: 6, max_backwards_speed: 3}
    input:
      - {at: 0, move: [0, 1]}
      - {at: 0.8, move: [1, 0]}
      - {at: 1.6, move: [0, -1]}
      - {at: 2.4, move: [1, 1]}
expect:
  - {when: 0.8, actor: hero, vx: 8}
  - {when: 1.6, actor: hero, vz: -6}
  - {when: 2.4, actor: hero, vx: -3}
  # On the ellipse at 45 degrees, each part is 1 / sqrt(1 / 64 + 1 / 36).
  - {when: end, actor: hero, vx: 4.8, vz: -4.8}
