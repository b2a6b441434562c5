description: It stays down under a roof's edge
include: [_narrow_headroom_probe.yaml]
expect:
  - {when: end, actor: hero, crouching: true, z: 0}
