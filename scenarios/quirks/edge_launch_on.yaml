description: Barely stepping onto an edge counts as leaving the ground, at the speed of the step
include: [_edge_launch.yaml]
quirks: [edge_launch]
expect:
  - {event: fall, actor: hero, tick: 5, vy: {min: 4}}
