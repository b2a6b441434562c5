description: A lone angled shot waits like any other
include: [_single_shot_no_delay.yaml]
expect:
  - {event: effect, tick: 11}
