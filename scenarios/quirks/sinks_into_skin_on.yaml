description: A sloping roof presses the hero down into its skin
include: [_sinks_into_skin.yaml]
quirks: [sinks_into_skin]
expect:
  - {when: sometime, actor: hero, y: {max: 0.06}}
