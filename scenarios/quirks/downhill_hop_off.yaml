description: It follows walkable ground
include: [_downhill_hop.yaml]
expect:
  - {when: always, actor: hero, grounded: true}
  - {when: end, actor: hero, z: {max: 0}}
