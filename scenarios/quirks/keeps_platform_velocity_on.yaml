description: Landing on a barge keeps its velocity on top of being carried, so the hero skids
include: [_keeps_platform_velocity.yaml]
quirks: [keeps_platform_velocity]
expect:
  # Braking from 6 m/s takes 0.54 m, and up to a tick more while the fall is absorbed.
  - {when: end, actor: hero, x: {min: 12.54, max: 12.66}}
