description: It crouches into a tunnel, and stays down until it is out
tags: [third_person]
include: [../_ethan.yaml]
duration: 6
level:
  - {id: roof, box: {size: [4, 1, 2]}, position: [0, 1.5, 2]}
actors:
  - id: hero
    input:
      - {at: 0, move: [0, 1]}
      - {at: 0, for: 2, crouch: true}
expect:
  - {when: 2.5, actor: hero, crouching: true, height: 0.8}
  - {event: stand, actor: hero, count: 1, z: {min: 3.15}}
