description: A turntable that travels in a loop carries and turns the hero
tags: [platforms]
duration: 4
level:
  - id: turntable
    box: {size: [8, 0.5, 8]}
    motion:
      spin: [0, 45, 0]
      path: {points: [[0, -0.25, 0], [3, -0.25, 0], [3, 3.75, 0]], speed: 3, mode: loop}
actors:
  - {id: hero, position: [0, 0.08, 2], controller: {type: motor}}
expect:
  # The loop is 12 m long, so it is home after half a turn.
  - {when: end, actor: hero, x: {near: 0, within: 0.001}, y: {near: 0.08, within: 0.001}, z: {near: -2, within: 0.001}}
  - {when: end, actor: hero, yaw: {near: 180, within: 0.001}}
