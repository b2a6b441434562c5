description: A bolt fizzles on the wall, which shelters the target
include: [_fizzle_past_wall.yaml]
expect:
  - {event: secondary_hit, count: 0}
