description: A team's own run cycle, played faster
tags: [third_person]
include: [../_ethan.yaml]
duration: 2
actors:
  - id: hero
    controller:
      avatar_scale: 1
      anim_speed_multiplier: 1.5
      animator:
        clips:
          run: {speed: 4, length: 0.8}
    input:
      - {at: 0, move: [0, 1]}
expect:
  - {when: end, actor: hero, speed: {near: 6, within: 0.001}}
