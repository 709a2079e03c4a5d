time.label: Time
time.back: Step back
time.forward: Step forward
time.pause: Pause the view; the lab goes on
time.resume: Return to the present
time.scrub: Moment shown
time.live: Live
time.following: The view follows the lab.
time.position: Paused at {clock}, moment {n}.

run.again: Run it again
run.hint: Reset the lab and repeat what you did, with the settings as they are now.
run.stop: Stop
run.progress: Step {step} of {of}
run.done: The run is over.

compare.title: The same experiment, twice
compare.before: Before
compare.after: After
compare.same: the same settings
compare.many: "{n} {n|setting|settings}"
compare.unfreed: "Subscribers never freed: {n}"
compare.leaked: leaked {n}
compare.missed: missed {n}
compare.resyncs: resyncs {n}
compare.replayed: replayed {n}
compare.back: rollbacks {n}
compare.stored: messages stored {n}
compare.reconnects: reconnects {n}
compare.received: received live {n}

share.label: Share
share.title: Share this experiment
share.link: Link to the experiment
share.steps: Whoever opens this link gets a private lab with your settings, and watches it replay your {n} {n|action|actions} since the last reset.
share.nothing: You have done nothing since the last reset, so this link only opens a private lab with your settings. Break something first, and it will replay that too.
share.private: The link holds the actions, with any text that you typed in them. It gives no access to your lab.
share.starting: The lab has not started yet, so there is nothing to share.
share.done: The shared experiment has been replayed.

pager.earlier: ↑ {n} earlier {n|line|lines}
pager.later: ↓ {n} later {n|line|lines}

client.page: "{whose} page"
client.tab: "{whose} extra tab"
client.outside: curl or the like, as {who}

ending.unknown: the response ends
ending.client-gone: the client closes the connection
ending.restart: the restart ends the stream
ending.reset: the reset ends the stream
ending.drop: the lab ends the response
ending.offline: the outage ends the stream
ending.hold-over: the held request gets an empty answer
ending.online: the dead connection is closed
ending.refuse: the gateway ends the stream
ending.refused: the request is refused
ending.buffer-full: the server ends the stream, whose buffer filled
ending.hard-cap: the queue reaches the lab's hard cap
ending.deadline: the server stops waiting for a slow reader
ending.idle-timeout: the proxy cuts the silent stream
ending.signed-out: sign-out ends the stream
ending.lab-ended: the lab ends

subs.total.subscribers: Subscribers
subs.total.leaked: Never freed
subs.total.timers: Timers
subs.total.bytes: In queues
subs.table: What the broker holds for each subscriber
subs.none: The broker has no subscribers now.
subs.more: And {n} more, counted in the totals.
subs.client: Subscriber
subs.state: State
subs.queue: Queue (buffer {buffer})
subs.timer: Keepalive timer
subs.node: node {n}
subs.empty: empty
subs.frames: "{size}, {n} {n|frame|frames}"
subs.proxy: "{size} in the proxy"
subs.timer.on: running, fired {n}×
subs.timer.off: none
subs.state.open: keeps up
subs.state.behind: behind
subs.state.over: past its buffer
subs.state.finishing: full, draining
subs.state.blackholed: writes into a blackhole
subs.state.leaked: closed, never freed

wire.none: No stream has been requested yet.
wire.pick: Stream
wire.latest: "{whose} page: latest stream"
wire.option: "#{n} {client} · {clock} s · {state}"
wire.state.open: open
wire.state.pending: no answer
wire.state.ended: ended
wire.head: Headers
wire.body: Bytes
wire.hint: Point at a line, or reach it with Tab and the arrow keys, to see what it does. A dashed rule marks where each write begins.
wire.write: "{clock} s · {size}"
wire.forgotten: The first {size} are no longer kept.
wire.ended: "{clock} s: {why}."
wire.held: No answer yet. The link is offline, and holds the request.
wire.pending: No answer yet.
wire.tab: The bytes of extra tabs are not recorded.
wire.silent: No bytes have arrived yet.
wire.tag.swallowed: swallowed
wire.tag.held: held by the proxy
wire.tag.released: released by the proxy
wire.tag.injected: injected
wire.fate.swallowed: The server wrote this and got no error, but the blackhole swallowed it. The client will never see it.
wire.fate.held: The server wrote this, but the proxy keeps it until its buffer fills. The client has not seen it.
wire.means.comment.open: Firefox counts a stream as open only when its body has begun, so the server sends this line at once.
wire.means.comment.keepalive: It keeps proxies from cutting a quiet stream, but cannot tell the page that the stream is alive.
wire.means.event.notification: Here it means that a ticket changed, and the page rereads it.
wire.means.event.resync: Here the server admits that it cannot replay from this cursor.
wire.means.event.cursor: Here it carries the current id, so that even a quiet page has a fresh cursor.
wire.request: An ordinary GET whose response goes on and on. Each reconnect repeats the same URL. `page` is only the lab's label for one `EventSource`.
wire.request.cursor: A new `EventSource` sends no `Last-Event-ID`, so the page put its cursor in the URL, as `lastEventId`.
wire.no-cursor: no Last-Event-ID
wire.no-cursor.why: The client has no id to resume from, so it gets only new events. Nothing published before this request is replayed.
wire.status.open: Status 200 with the type `text/event-stream` opens the stream. If it ends later, the browser reconnects by itself.
wire.status.empty: The lab plays an outage. It held the request, then answered with an empty 200, after which the browser tries again with its cursor.
wire.status.error: Any status but 200 closes an `EventSource` for good. The browser will not try again.
wire.status.link: The lab plays a gateway that refuses. Any status but 200 closes an `EventSource` for good.
wire.status.sign-in: The reader is not signed in. Any status but 200 closes an `EventSource` for good, and script cannot see which it was.
wire.status.limit: The request ran into one of the lab's limits. Any status but 200 closes an `EventSource` for good.
wire.more: These headers belong to the same exchange. They stand apart because they matter less to a stream.
wire.more.request: more request headers
wire.more.response: more response headers

header.other: An ordinary HTTP header. It plays no part in Server-Sent Events.
header.request.last-event-id: "The cursor: the last id that the client had, `{value}`. A browser adds it by itself when it reconnects, and the server decides what to replay."
header.request.accept: An `EventSource` asks for `text/event-stream`. Script can neither change this header nor add others.
header.request.cookie: The reader's sign-in, hidden here. An `EventSource` cannot send `Authorization`, so a cookie is the usual way.
header.request.cache-control: The client asks caches on the way not to answer with a stored copy.
header.request.pragma: "The HTTP/1.0 way to say `Cache-Control: no-cache`."
header.request.accept-encoding: The client would take a compressed body. A compressor holds frames back unless it is flushed after each.
header.request.connection: HTTP/1.1 keeps the connection open. The stream occupies it, and a browser has only six for a host.
header.request.user-agent: Which client asks. Browsers differ in how long they wait to reconnect and in when they give up.
header.response.content-type: It must be `text/event-stream`, or the browser closes the `EventSource` for good. The body is always UTF-8.
header.response.cache-control: Caches must not serve a stored stream, and `no-transform` asks proxies not to compress it.
header.response.x-accel-buffering: Tells nginx to pass each write on at once. By default it collects the response in a buffer.
wire.unheeded: "not obeyed: noBuffer was off"
wire.unheeded.why: This stream opened while `noBuffer` was on, so it has the header. The lab's proxy follows the setting as it is now, and held bytes while it was off. A real nginx would obey the header to the end.
header.response.access-control-allow-origin: Lets a page of another origin read the stream, though not with cookies.
header.response.x-content-type-options: Forbids the browser to guess another type from the bytes.

curl.label: Copy as curl
curl.title: Subscribe as {who} with curl
curl.command: The curl command
curl.text: Run this in a terminal, then press Reply. curl prints the same frames, and appears under Subscribers.
curl.head: Like this request, it sends no cursor.
curl.cursor: It sends the same `Last-Event-ID` as this request.
curl.note: "`-N` turns off curl's own buffering, and Ctrl+C ends it. The cookie signs in as {who}, in this lab only."

seq.label: "{whose} browser, link and server, in order of time"
seq.pick: Whose connection
seq.actor.browser: Browser
seq.actor.link: Link
seq.actor.server: Server
seq.browser-server: Browser to server
seq.browser-link: Browser to link
seq.server-browser: Server to browser
seq.server-link: Server to link
seq.link-server: Link to server
seq.passed: the held request goes on
seq.link-browser: Link to browser
seq.request: "`GET /events`, no cursor"
seq.request.cursor: "`GET /events` · `Last-Event-ID: {cursor}`"
seq.request.query: "`GET /events?lastEventId={cursor}`"
seq.response: "`200 text/event-stream`"
seq.response.empty: "`200`, with an empty body"
seq.response.error: "`{status}`: no stream"
seq.held: holds the request
seq.notification: notification `{first}`
seq.notifications: notifications `{first}` … `{last}`
seq.fate.swallowed: "swallowed: {frames}"
seq.fate.held: "held by the proxy: {frames}"
seq.decided.head: "no cursor: sends only new events"
seq.decided.replay: "cursor inside the window: replays {ids}"
seq.decided.current: "cursor accepted: nothing to replay"
seq.decided.too-old: "the window starts at {first}, past the cursor: resync"
seq.decided.ahead: "the counter is at {seq}, behind the cursor: resync"
seq.decided.malformed: "the cursor is not an id: resync"
seq.decided.other-epoch: "a cursor of another epoch: resync"
seq.decided.rights-changed: "rights have changed: resync"
seq.decided.journal-failure: "the journal failed: resync"
seq.skipped: "buffer full: skips {ids}"
seq.finishing: "queue full: takes no more frames"
seq.published: publishes {ids} in {room}
seq.restarted: restarts, with the counter at {seq}
seq.source: "`new EventSource`"
seq.source.watchdog: "the watchdog makes a `new EventSource`"
seq.source.reopen: "the page makes a `new EventSource`, after a backoff"
seq.waiting: "`error`: waiting to reconnect…"
seq.waited: "`error`: waits {time}, then reconnects"
seq.error: "`error`: no connection"
seq.gave-up: "`error`: closed for good, no reconnect"
seq.released: the page calls `close()`
seq.released.watchdog: "too long a silence: the page calls `close()`"
seq.released.flapping: "streams end at once: the page calls `close()` and backs off"
seq.reread: "`GET {path}`"
seq.reread.failed: "`GET {path}` fails"
seq.reread.refused: "`GET {path}` gets `{status}`"
seq.reread.back: "`GET {path}`: an old answer overwrites a newer one"
seq.reread.discarded: "`GET {path}`: an old answer is ignored"
seq.delayed: holds a reread's answer for {time}

rule.comment: A line that starts with a colon is a comment. The browser skips it, and script never sees it.
rule.event: Names the event `{value}`. Only a listener for that name gets it.
rule.event-empty: An empty name means the default one, `message`.
rule.data: Adds a line to the event's data.
rule.data-empty: Adds an empty line to the event's data. That is enough for an event to be dispatched.
rule.id: At the blank line the cursor becomes `{value}`. The browser sends it as `Last-Event-ID` when it reconnects.
rule.id-empty: An empty id clears the cursor at the blank line. A reconnect then sends no `Last-Event-ID`.
rule.id-null: Ignored, because the id holds a NUL. The cursor stays as it was.
rule.retry: From now on the browser waits {value} ms before it reconnects.
rule.retry-bad: "Ignored: `retry` takes a number of milliseconds, in digits alone."
rule.unknown: "Ignored: there is no field `{field}`."
rule.unknown.near: Letter case counts, and so does a space before the colon or the name.
rule.unknown.bom: A byte order mark is dropped only at the very start of the stream.
rule.unknown.other: Every line of a payload needs its own `data:`.
rule.dispatch: The blank line ends the frame, and the browser dispatches `{type}`.
rule.no-data: A blank line with no data before it dispatches nothing.
rule.unfinished: This line has no line end, so the browser has not read it.
rule.bom: The byte order mark at the start is dropped.
rule.space: Only one space after the colon is dropped; the rest belong to the value.
rule.slip.escaped-break: Its `\n` is a backslash and a letter, which ends no line.
rule.slip.run-on: All the rest of the line is this one value, although it looks like another field.
rule.slip.spaced-name: The space around the name is part of the name.
rule.utf8: Bytes that are not UTF-8 turn into �.
rule.split: The line came in more than one write, which changes nothing.
rule.waiting: It still waits for its blank line.
