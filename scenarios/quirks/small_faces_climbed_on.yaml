description: A steep slope made of small triangles can be run up
include: [_small_faces_climbed.yaml]
quirks: [small_faces_climbed]
expect:
  - {when: sometime, actor: hero, y: {min: 1}}
