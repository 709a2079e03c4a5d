status.reconnecting: The connection to the lab is down. The page keeps trying to reach it.
status.full: "The server is full, and has no room for your lab just now. Keep this page open: it will start as soon as a place is free."
status.socket-blocked: The lab answers over HTTP, but something on the way blocks its WebSocket. A proxy must pass the `Upgrade` and `Connection` headers, over HTTP/1.1.
notice.lab-replaced: "Your lab was gone: it expired, or the server restarted. This is a new one with the same settings."
notice.token-in-url: This browser takes no cookie here, so the streams sign in with a token in the URL. Avoid that where you can, because URLs end up in logs.
notice.proxy-buffers: "The server wrote events that have not arrived: a real proxy on the way is buffering the stream. In nginx set `proxy_buffering off`, and do not compress `text/event-stream`."

panel.details: Details
panel.log: Event log
panel.wire: Wire
panel.sequence: Sequence
panel.subscribers: Subscribers
panel.enlarge: Enlarge this panel

strip.label: Notifications in order, and what became of each
strip.legend: What the marks mean
strip.journal: Journal
strip.node: Node {node}
strip.window: window {kept}/{size}
strip.restart: restart
strip.earlier: +{n}
strip.empty: Notifications will line up here.
mark.kept: in the window
mark.evicted: no longer kept
mark.received: received
mark.replayed: replayed
mark.waiting: waiting
mark.missed: missed
mark.covered: covered by resync
mark.cursor: cursor
mark.leak: leaked

page.title: "{whose} page"
page.loading: The list has not loaded yet.
page.replies: "{n} {n|reply|replies}"
page.updated: updated
page.server-has: server has {n}
page.absent: missing from this page
page.unlawful: no longer allowed
page.open-chat: Open or close the chat
page.cursor: cursor {cursor}
page.no-cursor: no cursor
page.buffer: server's buffer {used} / {size}
page.buffer.label: The server's buffer for this stream
page.missed: missed {n}
page.resyncs: resyncs {n}
page.resync: This list may be out of date.
page.resync.button: Reload
page.sign-in: Your session has ended.
page.sign-in.button: Sign in
connection.connecting: connecting
connection.open: connected
connection.closed: closed
connection.paused: paused
subject.ticket-17: Cannot sign in
subject.ticket-21: Invoice copy
subject.ticket-42: Late delivery

chat.title: The chat of {room} has its own WebSocket.
chat.connecting: Connecting…
chat.empty: No messages yet.
chat.operator: Operator
chat.reply: We are looking into it.
chat.write: Write as {who}
chat.send: Send
chat.sending: sending
chat.failed: not sent
chat.forbidden: The server has closed it, because {who} may not enter {room}.
chat.signed-out: The server has closed it, because {whose} session has ended.
chat.past: It shows what the desk had stored at the paused moment.
chat.forgotten: The page no longer has the messages from the paused moment.
chat.before-reset: The messages from before the lab started afresh are gone.

verdict.leaked: Leaked
verdict.in-sync: In sync
verdict.catching-up: Catching up
verdict.told: Behind, and told
verdict.stale: Stale, and not told
