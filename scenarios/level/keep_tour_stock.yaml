description: The same tour on Bullet's own sweeps, which are good to about a centimetre
tags: [level, stock]
include: [_keep.yaml]
queries: stock
# Bullet's arithmetic differs between processors.
tolerance: {position: 0.05, velocity: 1, event_ticks: 1}
