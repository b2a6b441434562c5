description: A press just before landing jumps, and one too early does not
tags: [motor]
include: [../_yard.yaml]
duration: 3
actors:
  - id: hero
    controller: {jumping: {extra_height: 0}}
    input:
      - {at: 0.1, for: 0.02, jump: true}
      - {at: 0.9, for: 0.2, jump: true}
      - {at: 1.6, for: 0.8, jump: true}
expect:
  - {event: jump, actor: hero, from: 1, to: 1.1, count: 1}
  - {event: jump, actor: hero, from: 1.1, count: 0}
