description: The ground is known from the start, so the first step is like any other
include: [_cold_start.yaml]
expect:
  - {when: 0.02, actor: hero, vz: 0.6, vy: {near: 4.472, within: 0.001}}
