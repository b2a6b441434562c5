description: It slides off a steep slope at a fixed speed, and may jump once in mid-air
tags: [simple_motor]
include: [../_simple.yaml]
duration: 1.6
level:
  - {id: cliff, ramp: {width: 6, length: 3, angle: 60}, position: [0, 4, 0]}
actors:
  - id: hero
    position: [0, 8.1, 2]
    controller: {sliding_speed: 5}
    input:
      - {at: 0, for: 0.3, move: [1, 0]}
      - {at: 0.6, for: 0.3, jump: true}
expect:
  - {when: 0.2, actor: hero, sliding: true, vx: 0, vz: -5}
  - {event: fall, actor: hero, to: 0.6}
  - {event: jump, actor: hero, count: 1, grounded: false}
