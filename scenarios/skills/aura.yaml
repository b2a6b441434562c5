description: A passive aura pulses, unlocks another skill, and is refused when cast
tags: [skill]
duration: 1.6
include: [../_range.yaml]
skills:
  thorns: {activation: passive, pulse: 0.5, targeting_angle: 360, on_hit: [{damage: 5}]}
  bloom: {require: {knows: thorns}, targeting: self, on_hit: [{heal: 10}]}
actors:
  - {id: hero, skills: [thorns, bloom], input: [{at: 0, cast: thorns}, {at: 0.3, cast: bloom}]}
  - {id: novice, position: [3, 0, 0], skills: [bloom], input: [{at: 0, cast: bloom}]}
expect:
  - {event: rejected, actor: hero, reason: passive}
  - {event: rejected, actor: novice, reason: require}
  - {when: end, actor: dummy, health: 85}
  - {when: end, actor: hero, health: 110}
