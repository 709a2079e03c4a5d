version: 1
section: write
order: 50
minutes: 10
answer: silence
numbering:
  answers: [error, silence, state]

goals:
  - id: write
    code:
      starter: starter.js
      solution: solution.js
      drills: [live, drop, snapshot-race, overtaken, window, restart, failed-reread, gives-up, half-open]

examples:
  - client.js restartWatchdog disconnect
  - server.mjs beat cursorOf
  - server.go beat cursorOf
