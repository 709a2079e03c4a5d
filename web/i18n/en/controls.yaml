controls.label: Lab controls
controls.room: The ticket to reply in

field.room: Ticket
field.count: at once
field.bytesPerSecond: B/s
field.window: kept
field.status: status
field.bufferBytes: B buffer
field.idleTimeoutMs: ms idle timeout
field.ms: ms
field.pauseMs: ms pause
field.text: Text
field.loseAck: lose the acknowledgement
field.key: with an idempotency key

setting.window: How many notifications the journal keeps for replay.
setting.ids.counter: An id is a number from a counter in memory. Changing this restarts the broker.
setting.ids.epoch: An id is `EPOCH:N`. The server answers a cursor from another run of the broker with `resync`.
setting.ids.durable: Ids come from a journal on NATS JetStream, which outlives a restart.
setting.cursorEvents.false: A page gets a cursor only with a notification.
setting.cursorEvents.true: A `cursor` event with the current id comes on connecting (after any replay), and in place of each keepalive.
setting.onResync.label: When `resync` comes, the page only shows a notice.
setting.onResync.refetch: When `resync` comes, the page rereads its list. It also retries every reread that fails.
setting.snapshot.before: The page loads its list, and then opens the stream.
setting.snapshot.after: The page opens the stream, and then loads its list.
setting.merge.overwrite: Whichever answer comes last overwrites the ticket.
setting.merge.by-seq: The page compares `seq`, and ignores an answer that is older than what it shows.
setting.slowReader.close: When the buffer is full, the server finishes the response.
setting.slowReader.queue: The server queues up to 8 buffers more, and then finishes the response.
setting.slowReader.grow: The server keeps everything, up to the lab's hard cap.
setting.slowReader.skip: When the buffer is full, the server silently skips events.
setting.bufferBytes: How many bytes may wait for a slow link, from 256 to 65,536.
setting.keepaliveMs: How often the server writes a sign of life into a stream. Enter 250 or more, or 0 to turn it off.
setting.retryMs: How long the browser waits before it reconnects, plus a small random part. With 0 the browser decides.
setting.watchdog.false: The page trusts an open stream, however long it is silent.
setting.watchdog.true: The page reopens a stream that has been silent for two keepalive periods.
setting.watchdog.unarmed: This does nothing yet. A script never sees comments, so the watchdog needs `cursorEvents` and a keepalive.
setting.onClosed.stay: Once the browser gives up, the stream stays closed.
setting.onClosed.reopen: Once the browser gives up, the page makes a new `EventSource`, and waits longer after each failure.
setting.accessCheck.always: Rights are checked on live delivery and on replay.
setting.accessCheck.live-only: Rights are checked on live delivery, and not on replay.
setting.accessCheck.never: Every subscriber gets every notification.
setting.sessionCheck.connect: Sign-in is checked only when a stream opens.
setting.sessionCheck.continuous: The server ends a reader's streams at sign-out, and sends `resync` when the reader's rights change.
setting.cleanup.true: A closed stream's subscriber and timer are freed.
setting.cleanup.false: A closed stream's subscriber and timer stay on the server.
setting.noBuffer.false: The lab's proxy may buffer the stream.
setting.noBuffer.true: "The lab's proxy is told not to buffer, as `X-Accel-Buffering: no` tells nginx."
setting.nodes: With 2, two brokers take connections and replies in turn. Changing this restarts them.
