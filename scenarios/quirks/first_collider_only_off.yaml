description: The bolt passes a friend and hits the target behind it
include: [_first_collider_only.yaml]
expect:
  - {event: hit, target: dummy}
