description: With nothing under its centre it is airborne where it stands, and has no control
include: [_centre_ray_ground.yaml]
quirks: [centre_ray_ground]
expect:
  - {when: always, actor: hero, grounded: false, z: 0}
