description: A bolt fizzles where its move ended, and splashes from behind the wall
include: [_fizzle_past_wall.yaml]
quirks: [fizzle_past_wall]
expect:
  - {event: secondary_hit, target: dummy}
