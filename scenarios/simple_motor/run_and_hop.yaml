description: Full speed at once, and a held button that jumps again at each landing
tags: [simple_motor]
include: [../_simple.yaml]
duration: 2.2
actors:
  - id: hero
    input:
      - {at: 0, for: 0.3, move: [0, 1]}
      - {at: 0.5, jump: true}
expect:
  - {when: 0.02, actor: hero, vz: 6}
  - {when: 0.4, actor: hero, z: 1.8, vz: 0}
  # It rises 1.56 m in 15 steps, and falls in 10.
  - {event: jump, actor: hero, count: 4}
