description: Low headroom shrinks the capsule
include: [_tall_auto_crouch.yaml]
expect:
  - {when: end, actor: hero, crouching: true, height: 0.8}
