description: Four riders jump from a barge that stops while they are in the air
tags: [platforms]
duration: 1.5
anchors:
  hop: &hop [{at: 0.5, for: 0.02, jump: true}]
level:
  - id: barge
    box: {size: [20, 0.5, 20]}
    motion: {path: {points: [[0, -0.25, 0], [4, -0.25, 0]], speed: 4, mode: once}}
actors:
  - {id: none, position: [0, 0.08, 0], input: *hop, controller: {type: motor, moving_platform: {transfer: none}}}
  - {id: init, position: [0, 0.08, 2], input: *hop, controller: {type: motor, moving_platform: {transfer: init_transfer}}}
  - {id: perma, position: [0, 0.08, 4], input: *hop, controller: {type: motor, moving_platform: {transfer: perma_transfer}}}
  - {id: locked, position: [0, 0.08, 6], input: *hop, controller: {type: motor, moving_platform: {transfer: perma_locked}}}
expect:
  - {when: 1.3, actor: none, x: 2}
  # Air acceleration takes 0.4 m/s a tick from the 4 that it left with.
  - {when: 1.3, actor: init, x: 2.44}
  - {when: 1.3, actor: perma, x: 5.2}
  - {when: 1.3, actor: locked, x: 4}
