description: The probe misses a roof's edge, so it stands up into it and is pushed aside
include: [_narrow_headroom_probe.yaml]
quirks: [narrow_headroom_probe]
expect:
  - {event: stand, actor: hero}
  - {when: end, actor: hero, z: {near: -0.1, within: 0.001}}
