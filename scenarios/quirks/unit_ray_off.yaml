description: A fast bolt casts as far as it moves
include: [_unit_ray.yaml]
expect:
  - {event: hit, target: dummy, z: 4.5}
