description: Running, walking and crouching each settle at the speed of a clip
tags: [third_person]
include: [../_ethan.yaml]
duration: 4.5
frame_rate: 60
actors:
  - id: hero
    input:
      - {at: 0, move: [0, 1]}
      - {at: 1.5, for: 1.5, walk: true}
      - {at: 3, crouch: true}
expect:
  - {when: 1.5, actor: hero, speed: {near: 4.934, within: 0.001}, anim_state: grounded}
  - {when: 3, actor: hero, speed: {near: 1.358, within: 0.001}, anim_forward: {near: 0.5, within: 0.001}}
  - {when: end, actor: hero, speed: {near: 0.977, within: 0.001}, anim_state: crouching, height: 0.8}
  - {event: crouch, actor: hero, count: 1}
