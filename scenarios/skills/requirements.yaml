description: Skills that ask for the ground, a jump, speed, health or another skill
tags: [skill]
duration: 1
include: [../_range.yaml]
anchors:
  quick: &quick {execution_time: 0, cooldown: 0, perform_while_moving: true, valid_targets: []}
skills:
  stomp: {<<: *quick, require: {grounded: true}}
  dive: {<<: *quick, require: {jumping: true}}
  charge: {<<: *quick, require: {speed: {min: 5}}}
  last_stand: {<<: *quick, require: {health: {max: 20}}}
  combo: {<<: *quick, require: {knows: secret}}
  secret: {activation: passive}
actors:
  - id: hero
    position: [0, 0.08, 0]
    controller: {type: motor}
    skills: [stomp, dive, charge, last_stand, combo]
    input:
      - {at: 0, cast: stomp}
      - {at: 0.04, cast: dive}
      - {at: 0.08, cast: charge}
      - {at: 0.12, cast: last_stand}
      - {at: 0.16, cast: combo}
      - {at: 0.2, move: [1, 0]}
      - {at: 0.5, for: 0.02, jump: true}
      - {at: 0.6, cast: stomp}
      - {at: 0.7, cast: dive}
      - {at: 0.8, cast: charge}
expect:
  - {event: activate, to: 0.5, count: 1}
  - {event: activate, skill: stomp, to: 0.5}
  - {event: activate, skill: dive, from: 0.5}
  - {event: activate, skill: charge, from: 0.5}
  - {event: rejected, count: 5}
