description: Its round foot rolls over a kerb, and a knee-high block stops it
tags: [third_person]
include: [../_ethan.yaml]
duration: 3
level:
  - {id: kerb, box: {size: [6, 0.1, 20]}, position: [0, 0.05, 12]}
  - {id: block, box: {size: [6, 0.4, 2]}, position: [0, 0.3, 7]}
actors:
  - id: hero
    input:
      - {at: 0, move: [0, 1]}
expect:
  - {when: end, actor: hero, y: {near: 0.1, within: 0.001}, z: {near: 5.7, within: 0.001}}
