description: The wall is nearer, so it stops the bolt
include: [_targets_before_obstacles.yaml]
expect:
  - {event: fizzle, obstacle: true, z: 4}
