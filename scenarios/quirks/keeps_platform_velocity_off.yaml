description: The hero lands on the spot that it jumped from, and stays there
include: [_keeps_platform_velocity.yaml]
expect:
  - {when: end, actor: hero, x: {near: 12, within: 0.001}}
