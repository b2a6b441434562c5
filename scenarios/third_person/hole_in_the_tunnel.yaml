description: Crouched under a roof, it walks into a hole and falls
tags: [third_person]
duration: 1.8
level:
  - {id: floor, box: {size: [4, 1, 2]}, position: [0, -0.5, 0]}
  - {id: roof, box: {size: [4, 1, 6]}, position: [0, 1.4, 3.5]}
actors:
  - {id: hero, controller: {type: third_person}, input: [{at: 0, move: [0, 1], crouch: true}]}
expect:
  # The floor ends at 1. It rolls round that edge, and is clear of it a radius further on.
  - {event: fall, actor: hero, count: 1, z: {near: 1.3, within: 0.05}}
  - {when: sometime, actor: hero, crouching: true, anim_state: airborne}
  - {when: never, from: 0.5, actor: hero, anim_state: grounded}
