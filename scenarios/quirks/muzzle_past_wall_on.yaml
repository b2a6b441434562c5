description: A muzzle pokes through a wall, and the bolt starts beyond it
include: [_muzzle_past_wall.yaml]
quirks: [muzzle_past_wall]
expect:
  - {event: hit, target: dummy}
