description: Being pushed out of the floor is read back as velocity, which throws the hero
include: [_overlap_launch.yaml]
quirks: [overlap_launch]
expect:
  # 0.18 m in one step.
  - {when: sometime, actor: hero, vy: 9}
  - {when: end, actor: hero, y: {min: 4}}
