description: Under a sloping roof the hero keeps its resting height
include: [_sinks_into_skin.yaml]
expect:
  - {when: always, actor: hero, y: 0.08, grounded: true}
  - {when: end, actor: hero, z: {min: 3}}
