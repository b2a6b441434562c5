description: A queued skill waits its turn and is replaced by a later one; a skill that is not queueable is refused
tags: [skill]
duration: 2.4
include: [../_range.yaml]
skills:
  swing: {execution_time: 0.4, cooldown: 0.2, on_hit: [{damage: 10}]}
  shout: {valid_targets: []}
  parry: {queueable: false, execution_time: 0.2, targeting: self}
actors:
  - id: hero
    skills: [swing, shout, parry]
    input:
      - {at: 0, cast: swing}
      - {at: 0.1, cast: shout}
      - {at: 0.2, cast: swing}
      - {at: 0.7, cast: parry}
      - {at: 1.1, cast: parry}
      - {at: 1.2, cast: shout}
      - {at: 2, cast: parry}
expect:
  - {event: activate, skill: swing, count: 2, to: 0.62}
  - {event: rejected, skill: parry, reason: busy, tick: 36}
  - {event: activate, skill: shout, count: 1}
  - {event: activate, skill: shout, tick: 67}
  - {event: effect, skill: shout, count: 0}
  - {event: rejected, skill: parry, reason: cooldown, tick: 101}
