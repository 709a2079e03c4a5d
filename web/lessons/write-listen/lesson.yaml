version: 1
section: write
order: 10
minutes: 10
answer: browser
numbering:
  answers: [timer, browser, list]

goals:
  - id: write
    code:
      starter: starter.js
      solution: solution.js
      drills: [live, drop]

examples:
  - client.js onNotification
  - server.mjs onReply
  - server.go onReply
