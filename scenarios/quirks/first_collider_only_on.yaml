description: A friend on the same cast hides the target behind it
include: [_first_collider_only.yaml]
quirks: [first_collider_only]
expect:
  - {event: hit, count: 0}
