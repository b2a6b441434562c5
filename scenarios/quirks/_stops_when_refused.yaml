tags: [quirks, skill]
duration: 0.7
include: [../_range.yaml]
skills:
  bolt: {require: {health: {max: 50}}}
actors:
  - id: hero
    position: [0, 0.08, 0]
    controller: {type: motor}
    skills: [bolt]
    input: [{at: 0, move: [1, 0]}, {at: 0.5, cast: bolt}]
