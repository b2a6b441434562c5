description: Over a half-buried sphere and a log, and into a pillar
tags: [level]
include: [../_jogger.yaml]
duration: 4
level:
  - {id: mound, sphere: {radius: 4}, position: [0, -3.5, 4]}
  - {id: log, capsule: {radius: 0.2, height: 6}, position: [0, 0, 8], rotation: [0, 0, 90]}
  - {id: pillar, capsule: {radius: 0.5, height: 2}, position: [0, 1, 12], scale: 2, layer: scenery}
actors:
  - id: hero
    input:
      - {at: 0, move: [0, 1]}
expect:
  - {when: sometime, actor: hero, y: {near: 0.58, within: 0.002}}
  - {when: sometime, actor: hero, z: {near: 8, within: 0.1}, y: {near: 0.28, within: 0.01}}
  - {when: end, actor: hero, z: {near: 10.42, within: 0.001}}
