story.idle: The lab has not started yet.
story.starting: Making your private lab…
story.opening: The pages are loading their tickets and opening their streams.
story.ready: Each page has opened an `EventSource`, and the server keeps both responses open for what comes next.
story.quiet: Nothing has happened for a while.
story.pool: Streams hold all six connections that the browser opens to one host over HTTP/1.1, so every other request waits, rereads included. The buttons still work, since they use a WebSocket.

story.now.unreachable: While {whose} link is offline, the browser's attempts to connect get no answer.
story.now.retrying: "{whose} browser waits a moment, and then tries again by itself."
story.now.recovering: "{whose} `EventSource` is closed, so only the page can open a new one."
story.now.closed: "{whose} `EventSource` is closed for good, so the browser will not try again."

story.reply.one: The reply in {room} raised notification {id}.
story.reply.many: "{n} replies in {room} raised as many notifications. The last of them is notification {id}."
story.fate.received: "{whose} page got it and reread the ticket, since a notification carries no text."
story.fate.rereading: "{whose} page got it, and is waiting for its reread of the ticket."
story.fate.not-reread: "{whose} page got it, but no reread has brought the ticket up to date."
story.fate.listed: "{whose} page loaded its list after the reply, so it needs no notification."
story.fate.damaged: "{whose} browser dispatched it with damaged data, because it joined an unfinished frame that came before it. The page could not read it, and did not reread the ticket."
story.fate.sent: It is on its way to {to}.
story.fate.buffered: It waits in the server's buffer, because {whose} link is slow.
story.fate.finishing: The server takes nothing more for {whose} overflowing stream, so it can come only by replay.
story.fate.held: The proxy holds it until its buffer fills, while {whose} stream looks healthy.
story.fate.swallowed: The server wrote it into {whose} dead stream, and neither side saw an error.
story.fate.no-stream: "{whose} page has no stream just now, so it could come only by replay."
story.fate.other-node: Node {node} took it, and {whose} stream is on the other node, which never hears of it.
story.fate.lost: It did not reach {whose} page.
story.fate.leak: "It reached {whom}, who has no right to it: even an id tells that the room is active."
story.fate.nobody: Nobody who is signed in may see it.

story.came.header: "{whose} browser came back with `Last-Event-ID: {cursor}`."
story.came.bare: "{whose} browser connected with no cursor."
story.came.query: "{whose} page opened a new `EventSource`, with its cursor `{cursor}` in the URL."
story.came.watchdog: "{whose} watchdog noticed the silence, and reopened the stream from `{cursor}`."
story.decided.fresh: "{whose} page loaded afresh. A new `EventSource` has no cursor, so its stream brings only new events."
story.decided.head: "{came} So the server sends only new events, and nothing is replayed."
story.decided.replay: "{came} That is inside the window, so the server replays {n} {n|notification|notifications} ({ids})."
story.decided.nothing: "{came} That is inside the window, and there was nothing to replay."
story.decided.fooled: "{came} Another counter issued that id, but this one had reached it too, so the server took it for its own and sent no resync."
story.decided.too-old: "{came} The window no longer reaches back that far, so the server sent `resync` in place of a replay."
story.decided.ahead: "{came} The counter is only at {seq}, so that id cannot be its own, and the server sent `resync`."
story.decided.malformed: "{came} The server issues no such ids, so it sent `resync`."
story.decided.other-epoch: "{came} This broker's epoch is `{epoch}`, so the cursor is from another run, and it sent `resync`."
story.decided.rights-changed: "{came} The reader's rights had changed meanwhile, so the server sent `resync`."
story.decided.journal-failure: "{came} The journal could not be read, so the server sent `resync`."

story.finishing.buffer-full: "{whose} buffer filled, so the server takes nothing more for this stream. It sends what it holds and ends the response; the browser will reconnect by itself."
story.finishing.hard-cap: "{whose} queue grew until it hit the lab's hard cap. A real server would have gone on until its memory ran out."
story.skipped: "{whose} buffer was full, so the server skipped {ids} and said nothing."
story.ended.own: The lab ended {whose} stream.
story.ended.others: The lab ended {n} {n|stream|streams} of {whose} other tabs or clients.
story.ended.none: "{who} had no open stream, so there was nothing to end."
story.ended.idle-timeout: "{whose} stream was silent for too long, so the proxy cut it."
story.ended.signed-out: "{whose} session ended, so the server ended the stream too."
story.gave-up.status: "{whose} attempt was answered with {status}. After any status but 200 the browser closes an `EventSource` for good."
story.gave-up: "{whose} browser closed its `EventSource` for good."
story.released.watchdog: "{whose} stream was silent for two keepalive periods, so the watchdog closed it."
story.released.flapping: "{whose} streams keep ending at once, so the page waits longer before each new one."
story.went-back: Two of {whose} rereads were answered out of order, and the older answer overwrote the newer one.
story.discarded: A late answer about {room} was older than what {whose} page shows, so the page ignored it.
story.said: "{whose} message went over the chat's WebSocket, and is seq {seq} in {room}. A notification would only tell that the ticket has changed."
story.said.lost: The server stored {whose} message, but the acknowledgement was lost, so the page will send it again.
story.said.twice: "{whose} page sent its message again. The server could not tell it from a new message, and stored it twice."
story.said.duplicate: "{whose} message came again. The server knew the key, and stored nothing new."
story.said.refused: The server refused {whose} message. The ticket's chat keeps the text, and says why.

story.restarted.streams: The restart ended every open stream.
story.restarted.emptied: The journal is empty, and ids start again from 1. Each browser keeps its cursor, if it has one.
story.restarted.kept: The journal lives outside the broker, so the counter and the window survive.
story.refusal.spent: "{whose} link has answered one attempt with {status}, and will let the next one through."
story.blackhole.own: "{whose} stream now delivers nothing, and neither the browser nor the server can tell."
story.blackhole.none: A blackhole swallows only streams that are open, and {whose} page had none.
story.blackhole.others: It swallows {n} {n|stream|streams} of {whose} other tabs or clients.
story.outlives-session: The server checked it only when the stream opened, so the stream stays open.
story.tabs.pooled: Over HTTP/1.1 each takes one of the browser's six connections to this host.
story.tabs.multiplexed: "{whose} page holds {n} more {n|stream|streams}, and nothing stalls. This site uses HTTP/2 or later, where all streams share one connection; the limit of six belongs to HTTP/1.1."
story.inject.no-event: The bytes went into {whose} stream, and the page has heard no event. An event needs a `data:` line, a blank line after it, and a listener for its name.
story.inject.due: The bytes went into {whose} stream and complete an event, which is on its way to the page.
story.inject.dispatched: The bytes went into {whose} stream, and at the blank line the browser dispatched an event.
story.inject.queued: The bytes wait in the server's queue for {whose} stream.
story.inject.held: The bytes went into {whose} stream, and the proxy holds them until its buffer fills.
story.inject.swallowed: The bytes went into {whose} dead stream, so the browser will never see them.
story.inject.elsewhere: The bytes have not reached {whose} page, which has no stream that could take them.

story.outcome.missed: "{who} never got {n|id|ids} {ids}."
story.outcome.stale: "{whose} page is wrong."
story.outcome.not-told: Nothing warned the page.
story.outcome.told-earlier: The page's last `resync` came before this loss, and no new one followed.
story.outcome.told: "{whose} page is behind, and knows it."
story.outcome.leaked: "{whose} page has had a notification that it had no right to."

# Each of these must be true whenever the lab accepts the action, whether or not a stream is open.
story.do.window: The server now keeps its last {n} {n|notification|notifications}. A reader who misses more cannot be caught up by replay.
story.do.set: The lab's settings have changed.
