description: A cast that fails validation leaves the runner alone
include: [_stops_when_refused.yaml]
expect:
  - {event: rejected, reason: require, speed: 10}
