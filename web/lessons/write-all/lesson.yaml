version: 1
section: write
order: 60
minutes: 10
answer: forever
numbering:
  answers: [stops, slows, forever]

goals:
  - id: write
    code:
      starter: starter.js
      solution: solution.js
      drills: [live, drop, snapshot-race, overtaken, window, restart, failed-reread,
        gives-up, half-open, logout, polite]

examples:
  - client.js onError get onSignedOut backoff
  - server.mjs onSignOut onAccessChange
  - server.go onSignOut onAccessChange
