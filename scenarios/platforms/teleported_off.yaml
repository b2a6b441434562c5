description: A teleport ends the ride, for each kind of controller
tags: [platforms]
include: [../_yard.yaml]
duration: 0.4
level:
  - {id: barge, box: {size: [10, 0.5, 10]}, position: [0, 4.75, 0], motion: {velocity: [0, 0, 2]}}
actors:
  - {id: hero, position: [0, 5.08, 0], input: [{at: 0.2, teleport: [0, 0.08, 20]}]}
  - {id: simple, position: [2, 5.08, 0], controller: {type: simple_motor}, input: [{at: 0.2, teleport: [2, 0.08, 20]}]}
  - {id: ethan, position: [4, 5, 0], controller: {type: third_person}, input: [{at: 0.2, teleport: [4, 0, 20]}]}
expect:
  - {when: 0.2, actor: hero, z: 0.4}
  - {when: 0.2, actor: simple, z: 0.4}
  - {when: end, actor: hero, z: 20}
  - {when: end, actor: simple, z: 20}
  - {when: end, actor: ethan, z: 20}
