description: A tap reaches base_height, and a held button adds extra_height
tags: [motor]
include: [../_yard.yaml]
duration: 3.8
actors:
  - id: hero
    input:
      - {at: 0.1, for: 0.02, jump: true}
      - {at: 1.2, jump: true}
expect:
  # The first tick has no gravity, which adds half a tick at 4.47 m/s.
  - {when: sometime, to: 1.2, actor: hero, y: {near: 1.125, within: 0.002}}
  - {when: always, to: 1.2, actor: hero, y: {max: 1.127}}
  - {when: sometime, actor: hero, y: {near: 5.18, within: 0.05}}
  # The button must be released before it jumps again.
  - {event: jump, actor: hero, count: 2}
