description: A bolt whose muzzle is beyond a wall fizzles on that wall
include: [_muzzle_past_wall.yaml]
expect:
  - {event: fizzle, tick: 1, obstacle: true, z: 0.7}
