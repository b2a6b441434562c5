description: The hero is moved clear of the floor and gains no velocity
include: [_overlap_launch.yaml]
expect:
  - {when: always, actor: hero, y: 0.08, vy: 0, grounded: true}
