description: A steep slope is slid down, steered across and jumped from
tags: [motor]
include: [../_yard.yaml]
duration: 2.6
level:
  - {id: cliff, ramp: {width: 30, length: 10, angle: 55}}
actors:
  - id: hero
    position: [0, 13.31, 9]
    controller: {sliding: {speed: 6, sideways_control: 0.5}}
    input:
      - {at: 0.4, for: 0.5, move: [1, 0.5]}
      - {at: 1, for: 0.02, jump: true}
expect:
  - {when: always, to: 1, actor: hero, sliding: true}
  - {when: 0.9, actor: hero, vx: {min: 1.5}}
  # The jump leans half of 55 degrees away from the slope.
  - {event: jump, actor: hero, vy: {near: 3.967, within: 0.001}}
