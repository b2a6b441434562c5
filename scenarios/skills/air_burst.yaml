description: A shell bursts at the end of its range, unless it needs an obstacle
tags: [skill]
duration: 0.8
include: [../_range.yaml]
anchors:
  shell: &shell {speed: 20, fizzle_distance: 4, secondary_on_fizzle: true}
  skill: &skill {execution_time: 0, secondary: {max_targets: 1, range: 2}, on_secondary_hit: [{damage: 10}]}
skills:
  flak: {<<: *skill, projectile: *shell}
  dud: {<<: *skill, projectile: {<<: *shell, secondary_only_if_obstacle: true}}
actors:
  - {id: hero, skills: [flak, dud], input: [{at: 0, cast: flak}, {at: 0.4, cast: dud}]}
expect:
  - {event: fizzle, obstacle: false, y: 1, z: {near: 4, within: 0.001}, count: 2}
  - {event: secondary_hit, skill: flak, count: 1}
  - {when: end, actor: dummy, health: 90}
