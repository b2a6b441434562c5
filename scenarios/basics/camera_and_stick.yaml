description: The stick is relative to the camera, and a squared response makes half a push a quarter of the speed
tags: [basics]
include: [../_yard.yaml]
duration: 2
actors:
  - id: hero
    move_response: squared
    input:
      - {at: 0, move: [0, 0.5], camera: {yaw: 90, pitch: 30}}
      - {at: 1, move: [1, 1], camera: {yaw: 135}}
expect:
  - {when: 1, actor: hero, vx: 2.5, vz: 0}
  - {when: end, actor: hero, vx: 0, vz: -10}
