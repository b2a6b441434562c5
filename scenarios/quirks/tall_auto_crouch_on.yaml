description: Low headroom sets the crouch flag and leaves the capsule tall
include: [_tall_auto_crouch.yaml]
quirks: [tall_auto_crouch]
expect:
  - {when: end, actor: hero, crouching: true, height: 1.6}
