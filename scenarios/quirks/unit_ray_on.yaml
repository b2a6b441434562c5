description: A bolt that moves 3 m a frame casts only 1 m, and tunnels through its target
include: [_unit_ray.yaml]
quirks: [unit_ray]
expect:
  - {event: hit, count: 0}
