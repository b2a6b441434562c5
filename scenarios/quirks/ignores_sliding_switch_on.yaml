description: The hero slides although sliding is switched off
include: [_ignores_sliding_switch.yaml]
quirks: [ignores_sliding_switch]
expect:
  - {when: 0.3, actor: hero, sliding: true}
  - {when: end, actor: hero, z: {max: 0}}
