description: An explosion throws the hero, who coasts until control returns
tags: [motor]
include: [../_yard.yaml]
duration: 4.4
level:
  - {id: tower, box: {size: [2, 20, 2]}, position: [0, 10, 0]}
actors:
  - id: hero
    position: [0, 20.08, 0]
    input:
      - {at: 0.2, set_velocity: [4, 6, 0]}
      - {at: 0.2, for: 2, control: false}
      - {at: 0.2, move: [0, 0.3]}
expect:
  - {event: external_velocity, actor: hero, count: 1}
  - {when: always, from: 0.22, to: 2.2, actor: hero, vx: 4, vz: 0}
  - {when: sometime, actor: hero, vy: -20}
  - {when: end, actor: hero, vx: 0, vz: 3, grounded: true}
