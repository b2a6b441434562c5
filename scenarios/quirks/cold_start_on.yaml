description: With no ground normal yet, the first step does not accelerate and a jump has half its speed
include: [_cold_start.yaml]
quirks: [cold_start]
expect:
  - {when: 0.02, actor: hero, vz: 0, vy: {near: 2.236, within: 0.001}}
