description: An edge too sheer to stand on blocks the hero
include: [_edge_launch.yaml]
expect:
  - {when: always, actor: hero, y: 0.08, grounded: true}
