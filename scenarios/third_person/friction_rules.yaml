description: On 30 degrees it slides unless the combined friction is over tan 30
tags: [third_person]
duration: 1
level:
  - {id: slope, ramp: {width: 20, length: 10, angle: 30}, friction: 0.7}
anchors:
  body: &body {type: third_person, friction: 0.5}
actors:
  - {id: average, position: [0, 2.94, 5], controller: {<<: *body, friction_combine: average}}
  - {id: maximum, position: [2, 2.94, 5], controller: {<<: *body, friction_combine: maximum}}
  - {id: minimum, position: [4, 2.94, 5], controller: {<<: *body, friction_combine: minimum}}
  - {id: multiply, position: [6, 2.94, 5], controller: {<<: *body, friction_combine: multiply}}
expect:
  - {when: end, actor: average, z: {near: 5, within: 0.002}}
  - {when: end, actor: maximum, z: {near: 5, within: 0.002}}
  - {when: end, actor: minimum, z: {max: 4.995}}
  - {when: end, actor: multiply, z: {max: 4.98}}
