description: At 2 m/s the edge of a 0.2 m kerb counts as steep ground and throws the hero back
include: [_slow_step_refused.yaml]
quirks: [slow_step_refused]
expect:
  - {when: always, actor: hero, z: {max: 1}}
  - {when: sometime, actor: hero, sliding: true}
