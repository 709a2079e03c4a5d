log.earlier: Show earlier lines
log.who.action: action
log.who.lab: lab
log.who.server: server
log.who.link: link
log.who.audit: audit
log.snapshot.attach: both pages load
log.snapshot.reset: everything starts afresh
log.snapshot.gap: too much happened to follow; both pages load again

log.restarted: "restarted: counter {was} → {seq}, journal emptied"
log.restarted.kept: "restarted: the journal is durable, and the counter stays at {seq}"
log.evicted: "evicted from the window: {ids}"
log.published: "{n} {n|notification|notifications} for {room}, id {ids} (the room's seq is {seq})"
log.published.nodes: the nodes number notifications for {room} in turn (the room's seq is {seq})
log.node: "node {node}: {text}"
log.no-cursor: "(no Last-Event-ID)"
log.origin.tab: from an extra tab
log.origin.outside: from another client
log.of-outside: "(another client, not the page)"
log.held: "{whose} attempt gets no answer: offline"
log.status: HTTP {status}
log.decided.head: "{who} has no cursor: send only new events, after id {seq}"
log.decided.replay: "cursor {cursor} is inside the window: replay id {ids} to {to}"
log.decided.nothing: "cursor {cursor} is inside the window: nothing to replay to {to}"
log.decided.too-old: "cursor {cursor} is older than the window, which starts at id {first}: resync for {who}"
log.decided.ahead: "cursor {cursor} is ahead of the counter, which is at {seq}: resync for {who}"
log.decided.malformed: "{cursor} is not an id of ours: resync for {who}"
log.decided.other-epoch: "{cursor} is not of epoch {epoch}: resync for {who}"
log.decided.rights-changed: "{whose} rights changed meanwhile: resync"
log.decided.journal-failure: "the journal could not be read: resync for {who}"
log.hidden: "({n} of other rooms left out)"
log.skipped: "{whose} buffer is full: skipped id {ids}"
log.finishing.buffer-full: "{whose} buffer is full: send what it holds, then finish the response"
log.finishing.hard-cap: "{whose} queue has hit the lab's hard cap: finish the response"
log.wrote.swallowed: "{n} {n|write|writes} to {to} swallowed"
log.wrote.held: the proxy holds {n} {n|write|writes} to {to}
log.wrote.injected: "written to {to}: {text}"
log.wrote.keepalive: ": keepalive to {to}, which script never sees"
log.ended: "{whose} stream ended: {why}"
log.closed: "{whose} connection closed"
log.why.client-gone: the client closed it
log.why.restart: the server restarted
log.why.drop: dropped
log.why.offline: the link went offline
log.why.hold-over: 20 s with no answer
log.why.online: it was blackholed
log.why.refuse: the gateway cut it
log.why.refused: refused
log.why.reset: the lab was reset
log.why.buffer-full: the reader was too slow
log.why.hard-cap: its queue hit the lab's hard cap
log.why.deadline: it did not drain in time
log.why.idle-timeout: the proxy's idle timeout
log.why.signed-out: signed out
log.why.lab-ended: the lab ended

log.source.start: new EventSource
log.source.watchdog: new EventSource, from the watchdog
log.source.reopen: new EventSource, after a backoff
log.source.sign-in: new EventSource, after sign-in
log.released.watchdog: "close(): silent for two keepalive periods"
log.released.flapping: "close(): streams keep ending at once, so back off"
log.retrying: "error, readyState CONNECTING: the browser will retry"
log.gave-up: "error, readyState CLOSED: the browser has given up"
log.events: "({n} {n|event|events})"
log.read.list: "{n} {n|ticket|tickets}"
log.read.ticket: seq {seq}
log.read.failed: failed
log.read.many: "({n} {n|reread|rereads})"
log.read.went-back: an old answer overwrote a newer one
log.read.discarded: "older than what the page has: ignored"
log.delayed: the answer to {whose} reread is held for {time}
log.said: "{whose} message came over the WebSocket of {room}: stored as seq {seq}"
log.said.duplicate: "the key is known: {whose} message is already seq {seq} in {room}"
log.said.lost: the link loses the acknowledgement
log.chat.again: "no acknowledgement came, so the page resent its message to {room}"
log.chat.ack: acknowledged as seq {seq}
log.chat.refused: "refused: {why}"

log.missed: "{whose} page has missed id {ids}"
log.verdict.in-sync: "{whose} page is right again"
log.verdict.told: "{whose} page is behind, and knows it"
log.verdict.stale: "{whose} page is wrong, and was told nothing of this"
log.verdict.leaked: "{whose} page got a notification that it had no right to"
wrong.behind: "{room} shows {page}, the server has {server}"
wrong.absent: "{room} is missing"
wrong.unlawful: "{room} is shown with no right to it"
