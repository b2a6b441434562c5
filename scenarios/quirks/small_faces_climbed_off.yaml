description: A steep slope blocks the hero however finely it is cut
include: [_small_faces_climbed.yaml]
expect:
  - {when: always, actor: hero, y: {max: 0.1}}
