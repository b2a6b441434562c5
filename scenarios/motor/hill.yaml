description: The slope curve slows the climb and not the descent
tags: [motor]
include: [../_jogger.yaml]
duration: 4
level:
  - {id: hill, ramp: {width: 6, length: 12, angle: 30}, position: [0, 0, 1]}
actors:
  - id: hero
    input:
      - {at: 0, move: [0, 1]}
      - {at: 2, for: 1.6, move: [0, -1]}
      - {at: 3.6, move: [0, 0]}
expect:
  # At 30 degrees the curve gives 20 / 27, and the run is that times 5 cos 30.
  - {when: 1.8, actor: hero, vz: {near: 3.2075, within: 0.001}}
  - {when: 2.8, actor: hero, vz: {near: -4.33, within: 0.01}}
  - {when: always, actor: hero, grounded: true, sliding: false}
