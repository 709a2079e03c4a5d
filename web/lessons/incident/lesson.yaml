version: 1
section: incident
order: 10
minutes: 5
incident: true
numbering:
  answers: [counter, no-cursor, resync, overtaken, replay-leak, buffering, dead-link, gave-up, gzip, repeats, cut-draft]

# Each variant is production with one fix taken away.
settings: {preset: production}
panels: [alice, log, wire]

variants:
  - id: counter
    answer: counter
    settings: {ids: counter}
    setup:
      - {do: reply, room: ticket-17, count: 3}
      - {do: offline, reader: alice}
      - {do: restart}
      - {do: reply, room: ticket-17, count: 3}
      - {do: reply, room: ticket-21}
      - {do: online, reader: alice}
    goals:
      - id: fix
        settings: [ids, cursorEvents, onResync, merge, accessCheck, noBuffer, watchdog, onClosed]
        checks:
          - restarts >= 1
          - [alice.missed == 0, alice.connection == open, alice.verdict == in-sync]
        solution: [{do: set, settings: {ids: epoch}}, again]
        also:
          - [{do: set, settings: {ids: durable}}, again]
        wrong:
          - [{do: set, settings: {merge: overwrite}}, again]

  - id: no-cursor
    answer: no-cursor
    settings: {cursorEvents: false}
    setup:
      - {do: offline, reader: alice}
      - {do: reply, room: ticket-17}
      - {do: online, reader: alice}
      - {do: reply, room: ticket-21}
    goals:
      - id: fix
        settings: [ids, cursorEvents, onResync, merge, accessCheck, noBuffer, watchdog, onClosed]
        checks:
          - [alice.notified == false, alice.away == true, alice.waiting >= 1]
          - [new alice.replayed >= 1, alice.connection == open, alice.verdict == in-sync]
        solution: [{do: set, settings: {cursorEvents: true}}, again]
        wrong:
          - [{do: set, settings: {ids: durable}}, again]

  - id: resync
    answer: resync
    settings: {onResync: label, window: 5}
    setup:
      - {do: reply, room: ticket-17}
      - {do: offline, reader: alice}
      - {do: reply, room: ticket-17, count: 8}
      - {do: online, reader: alice}
      - {do: reply, room: ticket-21}
    goals:
      - id: fix
        settings: [ids, cursorEvents, onResync, merge, accessCheck, noBuffer, watchdog, onClosed]
        checks:
          - alice.resyncs >= 1
          - [alice.connection == open, alice.verdict == in-sync]
        solution: [{do: set, settings: {onResync: refetch}}, again]
        wrong:
          - [{do: set, settings: {ids: durable}}, again]

  - id: overtaken
    answer: overtaken
    settings: {merge: overwrite}
    setup:
      - {do: reply, room: ticket-21}
      - {do: delay, reader: alice, ms: 1500}
      - {do: reply, room: ticket-17}
      - {do: reply, room: ticket-17, early: true}
    goals:
      - id: fix
        settings: [ids, cursorEvents, onResync, merge, accessCheck, noBuffer, watchdog, onClosed]
        checks:
          - published >= 3
          - [alice.discarded >= 1, alice.connection == open, alice.verdict == in-sync]
        solution: [{do: set, settings: {merge: by-seq}}, again]
        wrong:
          - [{do: set, settings: {ids: durable}}, again]

  - id: replay-leak
    answer: replay-leak
    settings: {accessCheck: live-only}
    setup:
      - {do: reply, room: ticket-17}
      - {do: reply, room: ticket-42}
      - {do: reply, room: ticket-21}
      - {do: offline, reader: alice}
      - {do: reply, room: ticket-42, count: 2}
      - {do: reply, room: ticket-17}
      - {do: online, reader: alice}
    goals:
      - id: fix
        settings: [ids, cursorEvents, onResync, merge, accessCheck, noBuffer, watchdog, onClosed]
        checks:
          - [boris.received >= 1, alice.replayed >= 1]
          - [alice.hidden >= 1, alice.connection == open, alice.verdict == in-sync]
        solution: [{do: set, settings: {accessCheck: always}}, again]
        wrong:
          - [{do: set, settings: {accessCheck: never}}, again]

  - id: buffering
    answer: buffering
    settings: {noBuffer: false}
    setup:
      - {do: proxy, reader: alice, bufferBytes: 4096}
      - {do: reply, room: ticket-21, count: 40}
      - {do: reply, room: ticket-17}
      - {do: reply, room: ticket-17}
    goals:
      - id: fix
        settings: [ids, cursorEvents, onResync, merge, accessCheck, noBuffer, watchdog, onClosed]
        checks:
          - [alice.proxied == true, published >= 42]
          - [alice.connection == open, alice.verdict == in-sync]
        solution: [{do: set, settings: {noBuffer: true}}, again]
        wrong:
          - [{do: set, settings: {watchdog: false}}, again]

  - id: dead-link
    answer: dead-link
    settings: {watchdog: false, keepaliveMs: 2000}
    setup:
      - {do: reply, room: ticket-21}
      - {do: blackhole, reader: alice}
      - {do: reply, room: ticket-17, count: 2, early: true}
    goals:
      - id: fix
        settings: [ids, cursorEvents, onResync, merge, accessCheck, noBuffer, watchdog, onClosed]
        checks:
          - [alice.blackholed == true, published >= 1]
          - [alice.watchdogs >= 1, alice.connection == open, alice.verdict == in-sync]
        solution: [{do: set, settings: {watchdog: true}}, again]
        wrong:
          - [{do: set, settings: {onClosed: stay}}, again]

  - id: gave-up
    answer: gave-up
    settings: {onClosed: stay}
    setup:
      - {do: reply, room: ticket-21}
      - {do: drop, reader: alice}
      - {do: reply, room: ticket-17}
      - {do: refuse, reader: alice, status: 502}
      - {do: reply, room: ticket-17}
    goals:
      - id: fix
        settings: [ids, cursorEvents, onResync, merge, accessCheck, noBuffer, watchdog, onClosed]
        checks:
          - alice.gaveUp >= 1
          - [alice.connection == open, alice.verdict == in-sync]
        solution: [{do: set, settings: {onClosed: reopen}}, again]
        wrong:
          - [{do: set, settings: {ids: durable}}, again]

  - id: gzip
    answer: gzip
    settings: {gzip: hold}
    setup:
      - {do: reply, room: ticket-21}
      - {do: compress, reader: alice}
      - {do: curl, reader: alice}
      - {do: reply, room: ticket-17}
      - {do: reply, room: ticket-17}
    goals:
      - id: fix
        settings: [ids, cursorEvents, onResync, merge, noBuffer, gzip, watchdog, onClosed]
        checks:
          - [alice.curlPrinted >= 2, published >= 3]
          - [alice.connection == open, alice.verdict == in-sync]
        solution: [{do: set, settings: {gzip: no-transform}}, again]
        also:
          - [{do: set, settings: {gzip: flush}}, again]
        wrong:
          - [{do: set, settings: {watchdog: false}}, again]

  - id: repeats
    answer: repeats
    settings: {onNotify: count}
    setup:
      - {do: reply, room: ticket-21}
      - {do: reply, room: ticket-17, count: 2}
      - {do: reopen, reader: alice, behind: 2}
      - {do: reply, room: ticket-21}
    goals:
      - id: fix
        settings: [ids, cursorEvents, onResync, merge, onNotify, noBuffer, watchdog, onClosed]
        checks:
          - alice.repeated >= 1
          - [alice.connection == open, alice.verdict == in-sync]
        solution: [{do: set, settings: {onNotify: count-once}}, again]
        also:
          - [{do: set, settings: {onNotify: reread}}, again]
        wrong:
          - [{do: set, settings: {merge: overwrite}}, again]

  - id: cut-draft
    answer: cut-draft
    settings: {draftEnd: clean-end, tokenMs: 20}
    setup:
      - {do: cut, reader: alice, after: 20}
      - {do: draft, reader: alice, room: ticket-17}
    goals:
      - id: fix
        panels: [assistant, log, wire]
        settings: [draftParser, draftDecoder, tokenFormat, draftEnd, onCut, onDone]
        checks:
          - alice.draftCuts >= 1
          - alice.answer == whole or alice.answer == incomplete
        solution: [{do: set, settings: {draftEnd: done-event}}, again]
        wrong:
          - [{do: set, settings: {draftEnd: no-error}}, again]
          - [{do: set, settings: {onCut: repost}}, again]

examples:
  - client.js connect onError
  - server.mjs subscribe
  - server.go subscribe
