description: A kerb is climbed at any speed
include: [_slow_step_refused.yaml]
expect:
  - {when: end, actor: hero, y: 0.28, z: {min: 3}}
  - {when: never, actor: hero, sliding: true}
