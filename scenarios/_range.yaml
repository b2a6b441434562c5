# A floor, a caster that stands still, and a hostile dummy 5 m ahead, whose near side is at z = 4.5.
level:
  - {id: floor, box: {size: [80, 1, 80]}, position: [0, -0.5, 0]}
actors:
  - {id: hero, kind: player, faction: heroes}
  - {id: dummy, faction: monsters, position: [0, 0, 5]}
