description: A lift raises it, and a moving wall pushes it off
tags: [third_person]
include: [../_ethan.yaml]
duration: 3.4
level:
  - id: lift
    box: {size: [3, 0.2, 3]}
    motion: {path: {points: [[0, 0.1, 0], [0, 2.1, 0]], speed: 2, mode: once}}
  - {id: pusher, box: {size: [4, 2, 0.1]}, position: [0, 3.3, -4], motion: {velocity: [0, 0, 2.5]}}
actors:
  - {id: hero, position: [0, 0.2, 0]}
expect:
  - {when: 0.5, actor: hero, y: {near: 1.2, within: 0.001}, vy: {near: 2, within: 0.001}}
  - {when: 1.8, actor: hero, y: {near: 2.2, within: 0.001}, z: {near: 0.85, within: 0.001}}
  - {when: end, actor: hero, y: {near: 0, within: 0.001}, grounded: true}
