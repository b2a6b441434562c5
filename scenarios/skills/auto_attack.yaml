description: An auto attack strikes every half second until the dummy dies, and the hero walks through the remains
tags: [skill]
duration: 3
include: [../_range.yaml]
skills:
  strike: {auto_queue: true, aim: selected, execution_time: 0.2, cooldown: 0.3, on_hit: [{damage: 34}]}
actors:
  - id: hero
    position: [0, 0.08, 0]
    controller: {type: motor}
    skills: [strike]
    input:
      - {at: 0, select: dummy, cast: strike}
      - {at: 1.5, move_to: [0, 0, 7]}
expect:
  - {event: hit, count: 3}
  - {event: death, actor: dummy, tick: 51}
  - {event: rejected, reason: no_target, count: 1}
  - {when: end, actor: hero, z: {near: 7, within: 0.05}}
