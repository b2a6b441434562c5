description: Put down deep among flush blocks, it comes out on top
tags: [motor]
duration: 0.2
level:
  - {id: west, box: {size: [6, 6, 12]}, position: [-3, -3, 0]}
  - {id: east, box: {size: [6, 6, 12]}, position: [3, -3, 0]}
actors:
  - {id: hero, position: [0, 0.08, 0], controller: {type: motor}, input: [{at: 0.1, teleport: [0.1, -1.5, 0]}]}
expect:
  - {when: end, actor: hero, x: 0.1, y: {near: 0.08, within: 0.001}, grounded: true}
