description: Without use_fixed_update the motor moves once a frame, here 144 times a second
tags: [motor]
include: [../_yard.yaml]
duration: 1.6
frame_rate: 144
actors:
  - id: hero
    controller: {use_fixed_update: false, jumping: {extra_height: 0}}
    input:
      - {at: 0, move: [0, 1]}
      - {at: 0.4, for: 0.02, jump: true}
expect:
  # Half a frame at the launch speed is 16 mm, where half a tick is 45 mm.
  - {when: sometime, actor: hero, y: {near: 1.0955, within: 0.001}}
  - {when: always, actor: hero, y: {max: 1.096}}
