tags: [quirks, skill]
duration: 0.4
include: [../_range.yaml]
skills:
  bolt: {projectile: {move: angled, speed: 50, create_delay: 0.2}}
actors:
  - {id: hero, skills: [bolt], input: [{at: 0, cast: bolt}]}
