description: A ferry waits at each bank and carries the hero across and back
tags: [platforms]
duration: 5
level:
  - id: ferry
    box: {size: [4, 0.5, 4]}
    motion: {path: {points: [[0, -0.25, 0], [6, -0.25, 0]], speed: 3, wait: 0.5}}
actors:
  - {id: hero, position: [1, 0.08, 1], controller: {type: motor}}
expect:
  - {when: always, from: 2, to: 2.5, actor: hero, x: 7}
  - {when: end, actor: hero, x: 1}
  # Being carried is not the motor's own velocity.
  - {when: always, actor: hero, speed: 0, grounded: true}
