description: With no friction it creeps down a slope, as in Unity, and with some it stays
tags: [third_person]
include: [../_ethan.yaml]
duration: 3
level:
  - {id: hill, ramp: {width: 8, length: 8, angle: 25}, position: [0, 0, -4]}
actors:
  - {id: hero, position: [-1, 1.8963, 0]}
  - {id: booted, position: [1, 1.8963, 0], controller: {type: third_person, friction: 1}}
expect:
  # Each frame clears its horizontal speed, which leaves gravity * dt * tan 25 a second.
  - {when: end, actor: hero, z: {near: -0.274, within: 0.003}}
  - {when: end, actor: booted, z: {near: 0, within: 0.001}}
