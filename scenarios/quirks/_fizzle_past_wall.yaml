tags: [quirks, skill]
duration: 0.2
include: [../_range.yaml]
level:
  - {id: pane, box: {size: [3, 3, 0.1]}, position: [0, 1.5, 2.55]}
skills:
  bolt: {projectile: {speed: 100, secondary_on_fizzle: true}, secondary: {max_targets: 1, obstacle_check: true}}
actors:
  - {id: hero, skills: [bolt], input: [{at: 0, cast: bolt}]}
