description: A throw lifts it, but carries it sideways for one tick only
tags: [simple_motor]
include: [../_simple.yaml]
duration: 1.2
actors:
  - {id: hero, input: [{at: 0, set_velocity: [5, 10, 0]}]}
expect:
  # 0.08 + 0.02 × (9.6 + 9.2 + ... + 0.4)
  - {when: 0.5, actor: hero, x: 0.1, y: 2.48}
  - {event: land, actor: hero, count: 1}
