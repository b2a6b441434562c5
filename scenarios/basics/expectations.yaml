description: Every form that an expectation can take
tags: [basics]
include: [../_yard.yaml]
duration: 2.5
actors:
  - id: hero
    attributes: {mana: 50}
    input:
      - {at: 0, for: 1, move: [0, 1]}
      - {at: 1.4, for: 0.02, jump: true}
expect:
  # A moment. Speeding up costs 1.568 m, and braking gives it back.
  - {when: 1, actor: hero, z: {near: 8.432, within: 0.001}, speed: 10}
  - {when: end, actor: hero, z: {near: 10, within: 0.001}, health: 100, mana: 50}
  # A span of time.
  - {when: always, to: 1.4, actor: hero, grounded: true, y: 0.08}
  - {when: sometime, actor: hero, y: {min: 1.08}, jumping: true}
  - {when: never, actor: hero, vz: {max: -0.001}}
  # Events, by their count, their time and the actor's state as they happen.
  - {event: jump, actor: hero, count: 1, tick: 71}
  - {event: land, actor: hero, from: 2.2, to: 2.4, z: {min: 9.9}}
  - {event: fall, count: 0}
