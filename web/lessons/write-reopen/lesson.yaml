version: 1
section: write
order: 40
minutes: 10
answer: new
numbering:
  answers: [replay, new, resync]

goals:
  - id: write
    code:
      starter: starter.js
      solution: solution.js
      drills: [live, drop, snapshot-race, overtaken, window, restart, failed-reread, gives-up]

examples:
  - client.js connect onError reconnectLater
  - server.mjs cursorOf
  - server.go cursorOf
