# The words of `sselab check`. KEY.cause is the usual cause of the failure or warning KEY. Backticks mark code.
progress.starting: Starting the server
progress.connecting: Connecting to {url}
progress.watching: Watching what flows
progress.publishing: Publishing a few events, to see how they arrive
progress.check: "[{n}/{total}] {id}: {doing}"

report.title: SSE check
report.fail: FAIL
report.warn: WARN
report.pass: pass
report.skipped: skip
report.summary: "{fail} failed, {warn} {warn|warning|warnings}, {pass} passed, {skipped} skipped"
report.took: "{seconds} s"
report.cause: Usual cause
report.lesson: Lesson
report.lessons: To open a lesson, start the lab with `sselab`.
report.output: The server's last output
report.stopped: The run could not finish
report.witness: Witness
report.reader: Reader
report.events: "{n} {n|event|events}"
report.strip: The witness is a healthy stream that stayed open all along. The reader is the connection under test.
report.others: Passed and skipped
fate.earlier: had it already
fate.delivered: received
fate.lost: never came
fate.repeated: came again
fate.reordered: out of order

stop.interrupted: The run was interrupted.
stop.silent: >-
  The server took the connection and sent nothing for {seconds} s, not even its headers. Check the address. If it is
  right, flush the headers as soon as the stream opens, and look for a proxy that buffers.
stop.redirect: >-
  The server redirects ({status}) to another host, {url}, and your headers are not sent there. If that is a login page,
  pass a cookie or token with `-H`. If it is the stream, give that address.
stop.publish: "{why} Check `--publish`, `--publish-header` and `--publish-body`."
stop.no-events: >-
  The server accepted {n} {n|publication|publications}, and no event reached the stream. Check that `--publish` feeds
  this stream and this user. If it does, the server never flushes, or something on the way holds everything back.
stop.port-taken: Something already listens on {host}. Stop it first, or leave out `--run`.
stop.cannot-run: "The `--run` command could not start: {error}."
stop.exited: >-
  The `--run` command ended ({status}) before anything listened on {host}. It must stay in the foreground.
stop.not-listening: The `--run` command has run for {seconds} s, and nothing listens on {host}. Check the port.
stop.died: The server died before the first check. {why}
stop.down: The server is down, so some checks did not run. With `--run` or `--restart` the checker brings it back.
stop.restart-failed: "The `--restart` command failed: {error}."
stop.not-back: For {seconds} s the server gave no stream that gets events.

net.no-such-host: The name in {host} was not found. Check the address.
net.no-connection: Cannot connect to {host} ({error}). Is the server running, and on this port?
net.certificate: The certificate of {host} is not trusted ({error}). For an authority of your own, pass `--cacert`.
net.not-tls: "{host} speaks plain HTTP. Use `http://`."
net.timeout: "{host} did not answer in time."
net.broken: "{host} gave no HTTP response ({error})."
publish.failed: The POST to {url} failed. {why}
publish.refused: "The POST to {url} got {status}: `{body}`."

skip.not-chosen: Left out by `--only` or `--skip`.
skip.stopped: The run stopped before this check.
skip.down: The server is down.
skip.needs-url: Needs a live server. Give its URL in place of the file.
skip.needs-publish: Needs `--publish URL`, to cause events.
skip.needs-heavy: Sends load to an address that is not loopback. Allow that with `--heavy`.
skip.no-stream: There is no stream to check. Fix `headers` first.
skip.fix-first: Fix `{check}` first.
skip.one-off: Each {method} may start new work, so it is not repeated. If it subscribes to a feed, add `--publish URL`.
skip.no-events: No event came. `--publish URL` would cause some.
skip.no-ids: The events have no ids, so there is no cursor to test.
skip.no-identity: >-
  Two readers' events cannot be matched, by id or by data. Put the published text into the event; `--publish-body`
  shapes the request.
skip.not-shared: A second reader did not get the events that the first one got, so there is nothing to compare.
skip.no-second-stream: Another stream could not be opened. {why}
skip.second-refused: Another stream was refused with {status}. The server may limit connections, or the token has expired.
skip.witness-missed: A published event did not reach the witness in time, so there is nothing to compare with.
skip.too-slow: The reader was still getting events when the time ran out.
skip.too-much: The stream brought more than the checker reads.

died.other: The server died during this check.
died.other.cause: >-
  Often an error that nothing handles, such as a write to a response that has ended or whose reader has left.
died.bad-cursor: The server died of junk in `Last-Event-ID`.
died.bad-cursor.cause: The header is parsed with no check. Anyone can send it, so treat it as any other input.
died.slow-reader: The server died when a reader stopped reading.
died.slow-reader.cause: >-
  Usually it ends the response on a full buffer, keeps the subscriber, and writes to it again. Remove the subscriber
  first, and then destroy its connection.
died.status: It ended with `{status}`.

ids.one: id {list}
ids.many: ids {list}
size.kib: "{n} KiB"
size.mib: "{n} MiB"
admitted.event: the event `{name}`
admitted.status: status {status}
admitted.perhaps: The reader also got an event `{name}`. If that is how the server admits a gap, pass `--resync {name}`.

bytes.head: The response's headers
bytes.body: The start of the response
bytes.last: The end of the response
bytes.from-line: The stream, from line {line}
bytes.witness: The first such event, as the witness got it
bytes.reader: What the reader got
bytes.returned: "What the reader got with Last-Event-ID: {cursor}"
bytes.browser: What a reader got with a browser's Accept-Encoding
bytes.plain: What a reader got with no compression
bytes.private: The private event
bytes.nothing: (nothing)
bytes.not-kept: (past the first 1 MiB, which is all that the checker keeps)

headers.doing: reading the response's headers
headers.good: A browser accepts the response, and its first byte comes at once.
headers.good-capture: A browser accepts this status and these headers.
headers.sign-in: "If the stream needs a signed-in user, pass `-H 'Cookie: …'` or `-H 'Authorization: …'`."
headers.redirect-loop: The redirects never lead to a stream.
headers.redirect-loop.cause: Often a login page that sends the browser back. Pass a cookie or token with `-H`.
headers.no-first-byte: A new stream sent no byte of its body for {late} s.
headers.no-first-byte.cause: >-
  Firefox fires `open` only on the first byte. Write a comment such as `: open` at once, and flush it.
headers.may-buffer: "There is no `X-Accel-Buffering: no`, so an nginx in front would hold events back."
headers.may-buffer.cause: "Send `X-Accel-Buffering: no`, or set `proxy_buffering off` for this route."

buffering.doing: reading with a browser's Accept-Encoding
buffering.good: With a browser's `Accept-Encoding`, each event came within {late} s and before the next.
buffering.trickles: With a browser's `Accept-Encoding`, events come one by one.
buffering.nothing-seen: What flows by itself does not show whether events are held back. `--publish URL` would.
buffering.compressed: >-
  With a browser's `Accept-Encoding` the stream is compressed (`{encoding}`), and its events are held back. Without it,
  as in plain curl, they come at once.
buffering.compressed.cause: >-
  Compression middleware, such as `compression()` in Express, waits for more bytes. Send `Cache-Control: no-cache,
  no-transform`, leave this route out of it, or flush it after each event.
buffering.no-head: >-
  With a browser's `Accept-Encoding` the server sends nothing, not even its headers. Without it, as in plain curl, the
  stream works.
buffering.no-head.cause: >-
  Compression middleware, such as `compression()` in Express, waits for more bytes. Send `Cache-Control: no-cache,
  no-transform`, leave this route out of it, or flush it after each event.
buffering.late: >-
  With a browser's `Accept-Encoding` an event did not come within {late} s, on two streams in a row.
buffering.late.cause: Middleware or a proxy collects bytes before it sends them. Turn that off for this route.
buffering.held: >-
  Two events in a row did not come within {late} s. They began to come after {seconds} s, when {n} had been published.
buffering.held.cause: >-
  The server does not flush after each event, or a proxy buffers the response. For nginx, send `X-Accel-Buffering: no`.

framing.doing: reading the stream line by line
framing.good: A browser reads every line of the {n} {n|event|events} that came.
framing.good-capture: A browser reads every line, and dispatches {n} {n|event|events}.
framing.endless: One line or event passed {mib} MiB and had not ended, so nothing was dispatched.
framing.endless.cause: End each line with `\n`, and each event with a blank line.

payload.doing: publishing awkward texts
payload.good: Line breaks, blank lines, leading spaces and non-ASCII letters come back as they were sent.
payload.no-text: The events do not carry the whole published text, so it cannot be compared.
payload.not-seen: A published text did not come back at all, so it cannot be compared.
payload.refused: "{why} If the body is JSON or a form, write `{{json}}` or `{{form}}` in `--publish-body`."
payload.line-break: "A line break damages the text: `{sent}` came back as `{got}`."
payload.line-break.cause: >-
  A line break in the text ends the `data:` line. Send the text as JSON, or start each of its lines with `data: `.
payload.blank-line: "A blank line damages the text: `{sent}` came back as `{got}`."
payload.blank-line.cause: >-
  A blank line in the text ends the event, or was dropped. Send the text as JSON, or write `data: ` for it too.
payload.leading-space: "Leading spaces are lost: `{sent}` came back as `{got}`."
payload.leading-space.cause: >-
  A browser drops one space after the colon. Write `data: ` with a space of its own, and do not trim the lines.
payload.carriage-return: "A carriage return damages the text: `{sent}` came back as `{got}`."
payload.carriage-return.cause: >-
  To a browser `\r` ends a line, as `\n` does. Split the text on `\r\n`, `\r` and `\n`, or send it as JSON.
payload.non-ascii: "Letters outside ASCII are changed: `{sent}` came back as `{got}`."
payload.non-ascii.cause: A stream is always UTF-8. Check how the request is decoded and how the response is encoded.

heartbeat.doing: waiting up to {quiet} s for a heartbeat
heartbeat.good: A quiet stream gets a heartbeat.
heartbeat.ended: The server ended the stream before a heartbeat was due.
heartbeat.busy: Events kept coming, so the stream was never quiet.
heartbeat.silent: A quiet stream sent nothing for {seconds} s.
heartbeat.silent.cause: >-
  Proxies close a connection that is idle, often after 60 s. Write a comment or a small event every 15 s or so.

cors.doing: asking as a page on another origin
cors.good: A page on {origin} can connect, and can resume with `fetch`.
cors.needs-origin: Needs `--origin`, if the page is on another origin than the stream.
cors.same-origin: "`--origin` is the stream's own origin, so CORS does not apply."
cors.no-answer: The preflight request got no answer. {why}
cors.connect: "A page on {origin} cannot connect: {problem}."
cors.connect.cause: >-
  Send `Access-Control-Allow-Origin` with the page's origin, on the stream itself. Cookies also need
  `Access-Control-Allow-Credentials: true`.
cors.preflight: "A page on {origin} cannot connect, because its preflight request fails: {problem}."
cors.preflight.cause: >-
  Answer `OPTIONS` with 204 before any check of the user, and list the page's headers in `Access-Control-Allow-Headers`.
cors.resume: "A page on {origin} cannot resume with `fetch`, because its preflight request fails: {problem}."
cors.resume.cause: >-
  When a script sets `Last-Event-ID`, the browser asks first. Answer `OPTIONS` with 204, the origin, and
  `Access-Control-Allow-Headers: Last-Event-ID`.
cors.status: the status is {status}
cors.no-header: the response has no `Access-Control-Allow-Origin`
cors.wildcard: "`Access-Control-Allow-Origin: *` does not hold for a request with cookies"
cors.other-origin: "`Access-Control-Allow-Origin` is `{allowed}`"
cors.no-credentials: "the request has cookies, and the response has no `Access-Control-Allow-Credentials: true`"
cors.not-listed: "`{header}` does not allow `{name}`"

resume.doing: leaving, and coming back with a cursor
resume.good: A reader that comes back gets what it missed, once. With the latest id it gets nothing again.
resume.finite: The stream is finite and has no ids, so there is nothing to resume.
resume.too-few: Too few events came to try a reconnect. `--publish URL` would cause some.
resume.unclear: What came after a reconnect cannot be matched with what came before. `--publish URL` may settle it.
resume.no-ids: The events have no `id:`, so a browser that reconnects cannot say where it left off.
resume.no-ids.cause: >-
  Give each event an id, keep the latest events, and replay those after `Last-Event-ID`.
resume.lost: "{ids} reached the witness and not the reader who came back with {cursor}."
resume.lost.cause: >-
  The server does not read `Last-Event-ID`, or keeps no events. Keep the latest ones, and replay all after that id.
resume.repeated: The reader who came back with {cursor} got {ids} a second time.
resume.repeated.cause: The replay starts too early. It must start with the event after `Last-Event-ID`.
resume.repeated-latest: The reader who came back with the latest id, {cursor}, got {ids} a second time.
resume.repeated-latest.cause: >-
  When no event follows the cursor, the server takes it for unknown and replays all it has. It must replay nothing.
resume.declined: A reader came back at once with {cursor}, and got {how} in place of a replay.
resume.declined.cause: >-
  Nothing is lost in silence, but every short break costs a reload. Keep the latest events, and replay them.

join.doing: publishing during a replay
join.good: In {n} {n|reconnect|reconnects} with events published during the replay, each came once and in order.
join.no-replay: The server replayed nothing while events were being published, so the join was not seen.
join.lost: "{ids}, published during the replay after {cursor}, reached the witness and not the reader."
join.lost.cause: >-
  The server reads the history, and subscribes the reader only later. Do both in one step, or subscribe first and queue
  the live events.
join.repeated: During the replay after {cursor}, the reader got {ids} twice.
join.repeated.cause: >-
  The server subscribes the reader and then reads the history, so an event can be in both. Drop a queued event whose id
  the replay has covered.
join.reordered: During the replay after {cursor}, the reader got {ids} before earlier events.
join.reordered.cause: Live events overtake the replay. Queue them until it is over.

first-cursor.doing: looking for an id on a new stream
first-cursor.good: A new stream gets an id ({cursor}) at once.
first-cursor.unclear: It could not be seen whether a new stream gets an id before its first event.
first-cursor.none: A new stream has no id until its first event.
first-cursor.none.cause: >-
  A reader that is cut off before then comes back with no cursor, and misses events in silence. Start each stream with
  a small named event that has data and the latest id.
first-cursor.bare: A new stream gets its first id in a frame with no data, which Firefox ignores.
first-cursor.bare.cause: Send the id in a small named event that has a `data:` line.

bad-cursor.doing: sending junk in Last-Event-ID
bad-cursor.good: The server survives junk in `Last-Event-ID`, and answers it with {how}.
bad-cursor.survived: The server survives junk in `Last-Event-ID`. No id was seen, so its answer was not judged.
bad-cursor.killed: "The server died after a request with `Last-Event-ID: {cursor}`."
bad-cursor.killed.cause: The header is parsed with no check. Anyone can send it, so treat it as any other input.
bad-cursor.dropped: "A request with `Last-Event-ID: {cursor}` had its connection dropped with no response."
bad-cursor.dropped.cause: The handler probably throws. Check the header, and admit a gap if it is not a cursor of yours.
bad-cursor.silent: "`Last-Event-ID: {cursor}` was taken in silence, so that reader believes that it has missed nothing."
bad-cursor.silent.cause: >-
  Answer a cursor that you cannot honour with an event `{resync}`, on which the page reloads its state. If yours has
  another name, pass `--resync`.

window.doing: missing more events than a server keeps
window.admitted: A reader that missed {missed} {missed|event|events} is told so, by {how}.
window.replayed: A reader that missed {missed} {missed|event|events} gets them all.
window.too-few: Only {n} of {wanted} events could be published in time, and all were replayed.
window.lost: >-
  The reader who came back with {cursor} had missed {missed} {missed|event|events}. It never got {n} of them ({ids}),
  and was not told.
window.lost.cause: >-
  The server replays what it still has, and says nothing of the rest. If the cursor is older than its oldest event, send
  an event `{resync}`, on which the page reloads its state.

restart.doing: restarting the server while a reader is away
restart.needs-command: Needs `--run COMMAND` or `--restart COMMAND`, with `--publish URL`.
restart.not-restarted: An open stream outlived the `--restart` command, so no restart was seen.
restart.admitted: A reader with a cursor from before a restart is told of the gap, by {how}.
restart.replayed: A reader with a cursor from before a restart gets all that it missed.
restart.lost-after: >-
  After a restart, {ids} reached the witness and not the reader who came back with {cursor}. It was not told.
restart.lost-after.cause: >-
  The counter starts again, so an old cursor looks like a new one. Put a random epoch into the ids, and answer a cursor
  of another epoch with an event `{resync}`.
restart.lost-before: >-
  The reader who came back with {cursor} never got {ids}, published just before a restart. It was not told.
restart.lost-before.cause: >-
  The history went with the process. Keep it in storage that survives, or answer a cursor from before the restart with
  an event `{resync}`.

access.doing: publishing events that this reader must not get
access.needs-private: Needs `--publish-private URL`, to cause an event that this reader has no right to.
access.unclear: Other events kept coming, and none carries the published text, so a leak cannot be told from them.
access.good: Private events arrive neither live nor in a replay.
access.good-live: Private events arrive neither live nor after a reconnect, though the server replayed nothing to test.
access.live: An event published to `--publish-private` reached this reader live.
access.live.cause: Every event goes to every subscriber. Check the reader's right to each event before you write it.
access.replayed: An event published to `--publish-private` was kept from this reader live, and then came in a replay.
access.replayed.cause: The right is checked for live events only. Check it for each event of the history too.

slow-reader.doing: publishing past a reader that has stopped reading
slow-reader.cut: A reader that stops reading is cut off with no gap, and holds up nobody.
slow-reader.told: A reader that stops reading holds up nobody, and is told of its gap by {how}.
slow-reader.ends-anyway: The server ends its streams so often that no reader stayed stalled.
slow-reader.too-little: >-
  Only {size} could be sent past the stalled reader in time, and all of it came later. That is too little to show a
  limit.
slow-reader.needs-text: Events that carry the published text would make more.
slow-reader.holds-up: >-
  With one reader {size} behind, the witness got nothing for {late} s. It recovered when that reader left, both times.
slow-reader.holds-up.cause: >-
  The server writes to its subscribers in turn, and waits for each. Give each a bounded queue, and drop a reader whose
  queue is full.
slow-reader.gap: >-
  A reader stalled, and then read on. It never got {n} {n|event|events} ({ids}), and was neither told nor cut off before
  the gap.
slow-reader.gap.cause: >-
  The server skips events while a buffer is full. Close that reader's connection instead: it will come back with its
  cursor.
slow-reader.unbounded: The server kept all {n} events ({size}) for a reader that had stopped reading.
slow-reader.unbounded.cause: >-
  Unless they come from one shared log, each stalled reader costs that much memory and more. Drop a reader that falls
  too far behind.

shutdown.doing: sending SIGTERM with a stream open
shutdown.needs-run: Needs `--run COMMAND`, to signal the server.
shutdown.no-signal: Windows has no SIGTERM.
shutdown.no-stream: No stream stayed open to hold the server.
shutdown.good: With a stream open, the server exits on SIGTERM.
shutdown.hangs: "{seconds} s after SIGTERM the server was still running, with the stream open."
shutdown.hangs.cause: >-
  A graceful shutdown waits for every response, and a stream never finishes. End the streams yourself; their readers
  will reconnect.
shutdown.lingers: "{seconds} s after SIGTERM the server had ended the stream, and was still running."
shutdown.lingers.cause: A heartbeat timer or an idle connection may keep the process alive. Release them with the stream.

ending.doing: reading the end of the stream
ending.good: The stream ends with an event that says it is complete.
ending.good-capture: The stream ends with an event that says it is complete.
ending.status: The stream ends, and a reconnect gets {status}, which tells a browser that there is no more.
ending.endless: The stream did not end while it was watched. This check is for finite ones.
ending.on-purpose: The server ends its streams, and a reader that reconnects goes on. This check is for finite ones.
