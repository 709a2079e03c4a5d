version: 1
section: network
order: 45
minutes: 5
answer: ten

settings: {retryMs: 1000}
setup:
  - {do: crowd, size: 300}
panels: [story, log]
buttons:
  restart: {do: restart}

goals:
  - id: break
    buttons: [restart]
    checks:
      - [restarts >= 1, storming == true]
      - [storming == false, crowdOut >= 1]
    solution:
      - {do: restart}

  - id: fix
    choices:
      - {id: longer, settings: {crowdWaitMs: 3000}}
      - {id: backoff, settings: {crowdBackoff: true}}
      - {id: jitter, settings: {crowdJitter: true}}
    checks:
      - [restarts >= 1, storming == true]
      - [storming == false, crowdConnected == 300]
    solution:
      - {do: set, settings: {crowdJitter: true}}
      - again

  - id: spare
    choices:
      - {id: shorter, settings: {crowdWaitMs: 500}}
      - {id: backoff, settings: {crowdBackoff: true}}
      - {id: retry, settings: {retryMs: 3000}}
    checks:
      - [restarts >= 1, storming == true]
      - [storming == false, crowdConnected == 300, crowdRefused < 300]
    solution:
      - {do: set, settings: {crowdBackoff: true}}
      - again

examples:
  - client.js backoff reconnectLater
  - server.mjs startStream
  - server.go startStream
