version: 1
section: write
order: 20
minutes: 10
answer: wait
numbering:
  answers: [open, heartbeat, wait]

goals:
  - id: write
    code:
      starter: starter.js
      solution: solution.js
      drills: [live, drop, snapshot-race, overtaken]

examples:
  - client.js onEvent merge
  - server.mjs subscribe
  - server.go subscribe
