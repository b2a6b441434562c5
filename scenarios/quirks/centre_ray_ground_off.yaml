description: Support under any part of the foot counts
include: [_centre_ray_ground.yaml]
expect:
  - {when: always, actor: hero, grounded: true}
  - {when: end, actor: hero, z: {min: 3}}
