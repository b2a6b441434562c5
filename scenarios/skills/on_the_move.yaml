description: A runner is stopped for one skill, casts another in stride, and is refused a third
tags: [skill]
duration: 2
include: [../_range.yaml]
skills:
  stomp: {execution_time: 0.3}
  whistle: {perform_while_moving: true, execution_time: 0.1}
  meditate: {force_stop: false}
actors:
  - id: hero
    position: [0, 0.08, 0]
    controller: {type: motor}
    skills: [stomp, whistle, meditate]
    input:
      - {at: 0, move: [1, 0]}
      - {at: 0.5, cast: stomp}
      - {at: 0.6, for: 0.1, jump: true}
      - {at: 1.4, cast: whistle}
      - {at: 1.7, cast: meditate}
expect:
  - {when: always, from: 0.52, to: 0.82, actor: hero, speed: 0, grounded: true}
  - {when: always, from: 1.4, actor: hero, speed: 10}
  - {event: rejected, skill: meditate, reason: moving}
