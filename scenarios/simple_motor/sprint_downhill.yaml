description: It keeps to a slope that falls by more than a step's height in each tick
tags: [simple_motor]
include: [../_simple.yaml]
duration: 0.6
level:
  - {id: hill, ramp: {width: 6, length: 20, angle: 40}}
actors:
  - {id: hero, position: [0, 15.3, 18], controller: {speed: 25}, input: [{at: 0, move: [0, -1]}]}
expect:
  # 0.5 m a tick, and 0.42 m down.
  - {when: always, actor: hero, grounded: true}
  - {when: end, actor: hero, z: {near: 3, within: 0.01}}
