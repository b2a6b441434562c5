tags: [quirks]
duration: 1
include: [../_yard.yaml]
level:
  - {id: cliff, ramp: {width: 6, length: 6, angle: 50}}
actors:
  - {id: hero, position: [0, 5.125, 4], controller: {sliding: {enabled: false}}}
