description: Walking off a barge, it takes the barge's speed into the air
tags: [platforms]
include: [../_yard.yaml]
duration: 1
level:
  - {id: barge, box: {size: [4, 0.5, 2]}, position: [0, 9.75, 0], motion: {velocity: [4, 0, 0]}}
actors:
  - {id: hero, position: [0, 10.08, 0], input: [{at: 0, move: [0, 1]}]}
expect:
  - {event: fall, actor: hero, count: 1, vx: {near: 4, within: 0.001}}
  - {when: end, actor: hero, x: {near: 4, within: 0.001}}
