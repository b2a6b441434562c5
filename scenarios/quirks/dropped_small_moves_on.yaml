description: At 120 Hz the moves near the top of a jump are too small to make, so it never comes down
include: [_dropped_small_moves.yaml]
quirks: [dropped_small_moves]
expect:
  - {event: land, actor: hero, count: 0}
  - {when: end, actor: hero, y: {min: 1}, vy: 0}
