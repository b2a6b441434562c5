# The yard, with Unity's third-person character as the hero. It has no skin, so it stands at 0.
include: [_yard.yaml]
actors:
  - {id: hero, position: [0, 0, 0], controller: {type: third_person}}
