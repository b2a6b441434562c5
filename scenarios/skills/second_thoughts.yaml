description: The stick ends a walk into range, and casting nothing empties the queue
tags: [skill]
duration: 1.4
include: [../_range.yaml]
skills:
  stab: {aim: selected, targeting: selected, max_distance: 1.5, on_hit: [{damage: 10}]}
  shout: {execution_time: 0.2, cooldown: 0.2, valid_targets: []}
actors:
  - id: hero
    position: [0, 0.08, 0]
    controller: {type: simple_motor}
    skills: [stab, shout]
    input:
      - {at: 0, select: dummy, cast: stab}
      - {at: 0.2, for: 0.1, move: [1, 0]}
      - {at: 0.6, cast: shout}
      - {at: 0.7, cast: shout}
      - {at: 0.8, cast: null}
expect:
  - {event: rejected, skill: stab, reason: moving, count: 1}
  - {event: queued, skill: shout, count: 2}
  - {event: activate, count: 1}
  - {when: end, actor: dummy, health: 100}
