include: [_yard.yaml]
actors:
  - {id: hero, controller: {type: simple_motor}}
