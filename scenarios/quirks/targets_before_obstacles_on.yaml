description: A target just behind a thin wall is hit
include: [_targets_before_obstacles.yaml]
quirks: [targets_before_obstacles]
expect:
  - {event: hit, target: dummy}
