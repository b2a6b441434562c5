description: A cast that fails validation has already stopped the runner
include: [_stops_when_refused.yaml]
quirks: [stops_when_refused]
expect:
  - {event: rejected, reason: require, speed: 0}
