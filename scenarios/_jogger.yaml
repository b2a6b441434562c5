# Merged over the hero of _yard.yaml by its id.
include: [_yard.yaml]
actors:
  - id: hero
    controller:
      movement: {max_forward_speed: 5, max_sideways_speed: 5, max_backwards_speed: 5}
