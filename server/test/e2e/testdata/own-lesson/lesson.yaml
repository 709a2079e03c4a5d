version: 1
minutes: 1
answer: two
panels: [alice]
buttons:
  twice: [{do: reply, room: ticket-17, count: 2}]
goals:
  - id: send
    buttons: [twice]
    checks:
      - alice.received >= 2
    solution:
      - {do: reply, room: ticket-17, count: 2}
javascript: |
  // </script><img src=x onerror=ran=1>
