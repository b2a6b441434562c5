description: A thin wall that covers 0.8 m a step pushes the hero ahead of it
tags: [platforms]
include: [../_yard.yaml]
duration: 0.6
level:
  - {id: blade, box: {size: [4, 3, 0.02]}, position: [0, 1.5, -5], motion: {velocity: [0, 0, 40]}}
expect:
  - {when: end, actor: hero, z: {near: 19.59, within: 0.001}, y: 0.08, speed: 0}
