description: A recorded log drives the hero and supplies the duration
tags: [basics]
include: [../_jogger.yaml]
actors:
  - {id: hero, input_log: recorded_input.csv}
expect:
  # The button was down for 9 ms, between two steps.
  - {event: jump, actor: hero, count: 1}
  - {when: end, actor: hero, time: 2.22, speed: 0, x: {max: -2}}
