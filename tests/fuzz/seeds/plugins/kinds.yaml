duration: 1
plugins: [probes]
objects: [{id: feet, parent: hero, position: [0, 0, -1]}]
level: [{id: floor, box: {size: [9, 1, 9]}, position: [0, -0.5, 0], behaviours: [{class: Slider}]}]
actors:
  - id: hero
    controller: {type: character}
    behaviours:
      - {class: Walker, fields: {speed: 3}}
      - {class: Kinds, watch: [found, {field: luck, as: l}], fields: {numbers: [1, 2, 4], curve: [[0, 0, 0, 8], [1, 8]], other: feet, word: hello}}
    input: [{at: 0, move: [0, 1], keys: [e], look: [1, 0]}]
