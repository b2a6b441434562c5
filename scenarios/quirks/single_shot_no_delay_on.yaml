description: A lone angled shot ignores its delay
include: [_single_shot_no_delay.yaml]
quirks: [single_shot_no_delay]
expect:
  - {event: effect, tick: 1}
