description: Small moves are made, so a jump comes down at any tick rate
include: [_dropped_small_moves.yaml]
expect:
  - {event: land, actor: hero, count: 1}
