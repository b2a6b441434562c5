description: With sliding switched off the hero stands on a steep slope
include: [_ignores_sliding_switch.yaml]
expect:
  - {when: always, actor: hero, sliding: false, z: 4}
