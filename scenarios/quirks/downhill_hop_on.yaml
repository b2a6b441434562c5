description: Running downhill, it leaves the ground again and again
include: [_downhill_hop.yaml]
quirks: [downhill_hop]
expect:
  - {event: fall, actor: hero, count: {min: 3}}
