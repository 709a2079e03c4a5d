version: 1
section: write
order: 30
minutes: 10
answer: stale
numbering:
  answers: [stale, replay, retry]

goals:
  - id: write
    code:
      starter: starter.js
      solution: solution.js
      drills: [live, drop, snapshot-race, overtaken, window, restart, failed-reread]

examples:
  - client.js onResync reread backoff
  - server.mjs eventsAfter subscribe
  - server.go eventsAfter subscribe
