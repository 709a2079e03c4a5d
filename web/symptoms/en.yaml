# The page "My stream is broken". Texts are inline Markdown. `also` holds other wordings, for the search.
symptoms:
  - id: works-in-curl
    complaint: It works in curl, not in the browser
    also: [nothing arrives, no events, Postman, gzip, Express compression]
    causes:
      - cause: Compression holds the events back
        tell: A browser asks for gzip, and plain curl does not. Run `curl -N --compressed`. If that hangs too, this is the cause.
        fix: Leave `text/event-stream` out of compression. Express's `compression()` does so when the response has `Cache-Control` with `no-transform`.
        lesson: compression
      - cause: The events have a name that the page does not listen for
        tell: The frames have an `event:` line, and the page uses only `onmessage`.
        fix: Call `addEventListener` with that name.
        lesson: blank-line
      - cause: The blank line after an event is missing
        tell: curl prints each line as it comes, but a browser waits for an empty one. Paste curl's output into the workbench.
        fix: End every event with two line breaks.
        lesson: blank-line
      - cause: The content type is wrong
        tell: The page gets `error` at once, with `readyState` 2, although the status is 200.
        fix: Send the type `text/event-stream`.
        lesson: open-response
      - cause: The page is on another origin
        tell: The console speaks of CORS, which curl ignores.
        fix: See [the page is on another origin](#cors).
  - id: late
    complaint: Events come late, or all at once
    also: [delayed, in batches, only when the connection closes, works on localhost but not in production, nginx buffering]
    causes:
      - cause: A proxy buffers the response
        tell: curl gets each event at once from the server's own port, and late through the proxy.
        fix: Send `X-Accel-Buffering` with the value `no`. Only the nearest nginx sees it, so have that one pass it on if a second stands in front.
        lesson: buffering
      - cause: The server does not flush
        tell: Events are late on the server's own port too. They wait in its output buffer until that is full.
        fix: Flush, that is, push the buffered bytes out, after the headers and after each event.
        lesson: open-response
      - cause: Compression waits for more text
        tell: The response has a `Content-Encoding` header.
        fix: Leave the stream out of compression, or flush the compressor after each event.
        lesson: compression
  - id: stops-after-a-minute
    complaint: It stops after a minute
    also: [disconnects every 60 seconds, 30 seconds, keeps reconnecting, timeout, 504, 524, Cloudflare, ERR_INCOMPLETE_CHUNKED_ENCODING, drops when idle]
    causes:
      - cause: A proxy cuts a silent connection
        tell: The cut comes the same time after the last byte, and never while events flow. nginx allows 60 seconds by default.
        fix: Send a keepalive, such as a comment line, well within that time.
        lesson: keepalive
      - cause: Something limits how long a request may last
        tell: The cut comes the same time after the stream opened, even while events flow.
        fix: Lift that limit for this route, and give events ids, so that a reconnect loses nothing.
        lesson: reconnect
      - cause: The server ends the response itself
        tell: The browser reconnects every few seconds, and curl exits at once too.
        fix: Keep the response open until the client leaves.
        lesson: open-response
  - id: twice
    complaint: Events come twice
    also: [duplicates, duplicated, repeated notifications, count too high, the same event again, double]
    causes:
      - cause: The page has two streams open
        tell: The browser's network panel shows two pending requests, and there are more each time the component is shown.
        fix: Call `close()` when the component goes, and before you make a new `EventSource`.
        lesson: cleanup
      - cause: The server replays what the reader already has
        tell: The repeats come right after a reconnect, with ids that the page has seen.
        fix: Replay only what follows `Last-Event-ID`. Number the stream with a counter of its own, not with a ticket's.
        lesson: two-counters
      - cause: The page reopened from an old cursor
        tell: The request's cursor is older than the last id that the page had. A count is too high, or a list has the same item twice.
        fix: Delivery is at least once. Skip the ids that the page has applied, or treat each event as a hint and reread.
        lesson: duplicates
      - cause: The message really was sent twice
        tell: The two events have different ids, and the server has stored two messages.
        fix: Give each message a key, keep it for every retry, and store a key only once.
        lesson: one-way
  - id: sleep
    complaint: It is dead after the phone slept
    also: [background tab, sleeping tab, frozen, laptop lid, locked screen, changed Wi-Fi, VPN, says connected but nothing comes, mobile]
    causes:
      - cause: The connection died, and nobody closed it
        tell: "`readyState` is 1, there is no `error`, and the server's writes seem to succeed."
        fix: Send a heartbeat as a named event, since script cannot see comments. Reopen the stream, with its last id, when two heartbeats are missing. Over HTTP/2 the new stream may reuse the dead connection, so keep the timer running while it connects.
        lesson: half-open
      - cause: The browser froze the tab
        tell: The page's timers stopped too. When the tab is shown again, the events that reached it come together.
        fix: No script runs in a frozen tab, so let it catch up when it wakes. If it has been away for longer than the server remembers, it must be told to reload its data.
        lesson: window
      - cause: A reconnect failed, and the browser gave up
        tell: "`readyState` is 2. Firefox gives up after a single failed name lookup."
        fix: Make a new `EventSource` after a pause that grows with each failure.
        lesson: gives-up
  - id: never-reconnects
    complaint: It never reconnects after a deploy
    also: [502, 503, 401, closed for good, readyState 2, error and then nothing, server restart]
    causes:
      - cause: A reconnect got an error status
        tell: "`readyState` is 2, and the last request has a status other than 200. The browser does not try again after that."
        fix: Make a new `EventSource` after a growing pause, and put the last id in its URL, since a new one sends no `Last-Event-ID`.
        lesson: gives-up
      - cause: The session has ended
        tell: An ordinary request gets 401 too. `EventSource` does not tell the page its status.
        fix: Make that ordinary request, and on 401 stop trying and ask the user to sign in.
        lesson: gives-up
  - id: storm
    complaint: Every restart brings a spike of load
    also: [thundering herd, reconnect storm, all clients at once, overloaded after a deploy, waves of 503, CPU spike, falls over again]
    causes:
      - cause: Every page waits the same time before it tries again
        tell: Attempts to connect come in narrow spikes, with an idle server between them. A longer wait, or backoff alone, only moves the spikes apart.
        fix: Give each wait a random part, and send each stream a slightly different `retry:`.
        lesson: storm
      - cause: Pages that are refused keep asking as often as before
        tell: The attempts are spread out, but there are many times more of them than there are clients.
        fix: Double the wait after each failure, up to a limit, and keep its random part.
        lesson: storm
  - id: missed
    complaint: Events are lost when it reconnects
    also: [missing updates, missed messages, stale until refresh, gap, after being offline, after a restart]
    causes:
      - cause: Nothing is replayed
        tell: Events have no `id:` line, or the server ignores the `Last-Event-ID` header.
        fix: Number the events, keep the latest ones, and replay those that follow the reader's id.
        lesson: reconnect
      - cause: The reader had no id yet
        tell: It happens only before the first event of a visit. The reconnect has no `Last-Event-ID`.
        fix: Send a named event with the current id as soon as a stream opens.
        lesson: first-cursor
      - cause: The reader was away for too long
        tell: Short absences are fine, and long ones lose their oldest events.
        fix: Replay everything or say that you cannot, with an event on which the page reloads its data.
        lesson: resync
      - cause: Ids start again when the server restarts
        tell: It follows a deploy, and the ids after it are small again.
        fix: Put a random label into each id, new at every start, and tell a reader with an old label to reload.
        lesson: restart
  - id: some-users
    complaint: Only some events arrive, or only for some users
    also: [half of the events, every other, load balancer, several instances, replicas, Kubernetes, slow network, during a burst]
    causes:
      - cause: The event was published on another server
        tell: With a single server everything arrives.
        fix: Publish to a journal that all servers share and read.
        lesson: two-servers
      - cause: The server drops events for a slow reader
        tell: It happens during bursts and on slow links, and the stream stays open.
        fix: Never skip in silence. Cut the stream, so that the reader comes back for a replay.
        lesson: slow-reader
  - id: wrong-data
    complaint: The page is sometimes wrong, with no error
    also: [race, right after loading, counter goes backwards, out of order, flickers, old value]
    causes:
      - cause: A change fell between the first load and the stream
        tell: The page is wrong from its first second, and its stream never broke.
        fix: Open the stream first, and load the data once the stream has given you an id.
        lesson: snapshot-race
      - cause: An older response overwrote a newer one
        tell: The right value shows for a moment, and then goes back.
        fix: Give the data a version, and ignore a response with a lower one.
        lesson: snapshot-race
  - id: tabs
    complaint: The whole site hangs with several tabs open
    also: [requests pending, stalled, six connections, seventh tab, page does not load]
    causes:
      - cause: Streams hold all six connections
        tell: The site uses HTTP/1.1, and closing one tab lets every waiting request through.
        fix: Serve over HTTP/2, or let one tab hold the stream and pass its events to the rest.
        lesson: six-connections
  - id: cors
    complaint: The page is on another origin, and gets a CORS error or no cookie
    also: [Access-Control-Allow-Origin, blocked by CORS policy, withCredentials, another port or domain, Authorization header, bearer token]
    causes:
      - cause: The server does not allow that origin
        tell: The console names `Access-Control-Allow-Origin`, and `readyState` is 2. Another port is another origin.
        fix: Send that header with the page's origin, taken from a list of those that you trust.
      - cause: The cookie is not sent
        tell: The request has no `Cookie` header, and gets 401.
        fix: Make the `EventSource` with the option `withCredentials`. The server must then name the origin, not `*`, and send `Access-Control-Allow-Credentials` with the value `true`.
        lesson: rooms
      - cause: The server wants an `Authorization` header
        tell: "`EventSource` has no way to set a header."
        fix: Sign in by cookie, or read the stream with `fetch`. A token in the URL works too, but ends up in logs.
        lesson: rooms
  - id: garbled
    complaint: The text is cut, or loses spaces and line breaks
    also: [JSON parse error, only the first line, newline, missing space, lost spaces, words run together, broken message]
    causes:
      - cause: Raw text follows `data:`
        tell: Only text with a line break or a leading space is damaged. The workbench shows which lines a browser ignores.
        fix: Send the text as JSON, which has no raw line breaks.
        lesson: blank-line
      - cause: An answer's tokens are sent as they are
        tell: Words run together and paragraphs are lost, on localhost too. The format takes the space after `data:`, and every line break.
        fix: Send each token as JSON, never `trim()` it, and show the text with `white-space` set to `pre-wrap`.
        lesson: whitespace
  - id: answer-request
    complaint: I cannot send a POST or a header with EventSource
    also: [request body, bearer token, API key, prompt, 405 Method Not Allowed]
    causes:
      - cause: "`EventSource` sends only `GET`, with no headers of yours"
        tell: The network panel shows a `GET` with no `Authorization`, and the server answers 405 or 401.
        fix: Use `fetch` and read `response.body`. Parsing and reconnecting are then your job.
        lesson: post-stream
  - id: answer-cut
    complaint: A cut answer looks finished
    also: [truncated response, incomplete, ends mid-sentence, half of the completion, LLM, error after status 200]
    causes:
      - cause: The page takes the end of the response for the end of the answer
        tell: The body ends without its last event, such as `done`, `[DONE]` or `message_stop`, and nothing is thrown.
        fix: Call an answer complete only after its last event. Treat any other ending as a cut.
        lesson: cut-short
      - cause: The work failed after status 200 was sent
        tell: The stream's last event is an error, and the page looks only at the status.
        fix: Handle the error event, and mark the text as incomplete.
        lesson: cut-short
  - id: answer-garbled
    complaint: A streamed answer is garbled, though not on localhost
    also: [Unexpected end of JSON input, Unterminated string, words are missing, question marks, replacement character, broken emoji, Cyrillic, UTF-8, getReader]
    causes:
      - cause: The page parses each chunk by itself
        tell: Words are lost or `JSON.parse` throws, at a different place each time. Some `read()` ends in the middle of a line.
        fix: Keep the unfinished text, and put it before the next chunk.
        lesson: chunks
      - cause: The page decodes each chunk by itself
        tell: Only emoji and letters outside ASCII are damaged, and they turn into `�`.
        fix: "Use one `TextDecoder` for the whole response, with `{stream: true}`."
        lesson: chunks
  - id: answer-repeats
    complaint: The answer repeats, again and again
    also: [starts over, infinite loop, endless, for ever, reconnects after the answer has finished]
    causes:
      - cause: An `EventSource` reconnects when the response ends
        tell: The network panel shows the same `GET` a few seconds after each last event.
        fix: Call `close()` on the last event. On the server, answer 204 when nothing is left to send.
        lesson: again-and-again
  - id: answer-paid-twice
    complaint: We pay twice for one answer
    also: [paid, billed, charged, cost, tokens, the text changes after a retry, generated a second time]
    causes:
      - cause: After a cut, the page sends its `POST` again
        tell: The server's log has two generations for one question, and the text starts afresh in other words.
        fix: Give the answer an id, and keep its events for a few minutes. After a cut, `GET` the rest with `Last-Event-ID`.
        lesson: resume-answer
  - id: answer-stop
    complaint: The Stop button does not stop the work
    also: [abort, AbortController, cancel, keeps generating, the model goes on]
    causes:
      - cause: The page only closes the stream
        tell: The text stops at once, but the server's log shows the whole answer being written.
        fix: Send a request that cancels, such as `DELETE`, and pass it on to the model. Cancel on a closed stream only if answers cannot be resumed.
        lesson: stop
  - id: memory
    complaint: The server's memory grows, or it crashes
    also: [leak, out of memory, write after end, too many listeners, too many goroutines]
    causes:
      - cause: Subscribers outlive their streams
        tell: The server holds more subscribers than connections, and one more after each reload.
        fix: Remove the subscriber and stop its timer, however the stream ends.
        lesson: cleanup
      - cause: A slow reader's queue has no limit
        tell: Memory grows during bursts, with few subscribers.
        fix: Limit the queue. Past the limit, remove the subscriber first and then destroy the connection. In Node a write after `end()` can kill the process.
        lesson: slow-reader
  - id: leak
    complaint: Users get events that they should not see
    also: [after logout, signed out, another user's data, permissions, security, private]
    causes:
      - cause: Access is checked live, and not in a replay
        tell: The foreign events come only right after a reconnect.
        fix: Put live and replayed events through one check.
        lesson: rooms
      - cause: The session is checked only when the stream opens
        tell: Ordinary requests get 401, while the old stream goes on.
        fix: End a session's streams when the session ends.
        lesson: logout
checklist:
  - {item: "The response has the type `text/event-stream`, is not cached, and sends a first byte at once.", lesson: open-response}
  - {item: "Every event ends with a blank line, and its data is JSON.", lesson: blank-line}
  - {item: "Events come at once through the real proxy.", lesson: buffering}
  - {item: "Events come at once under `curl -N --compressed` too.", lesson: compression}
  - {item: "A heartbeat comes well within the shortest timeout on the way.", lesson: keepalive}
  - {item: "Events have ids, and a reconnect replays what follows `Last-Event-ID`.", lesson: reconnect}
  - {item: "A new stream gets an id before any news.", lesson: first-cursor}
  - {item: "An id that is too old, ahead or malformed gets an event on which the page reloads its data.", lesson: resync}
  - {item: "An id from before a restart cannot pass for a new one.", lesson: restart}
  - {item: "The page opens the stream before it loads, and ignores an older response.", lesson: snapshot-race}
  - {item: "An event that comes twice does no harm.", lesson: duplicates}
  - {item: "Every server delivers what any of them publishes.", lesson: two-servers}
  - {item: "Access is checked for live and replayed events alike.", lesson: rooms}
  - {item: "A stream ends with its session.", lesson: logout}
  - {item: "A slow reader's queue has a limit, and no event is skipped in silence.", lesson: slow-reader}
  - {item: "A closed stream frees its subscriber and its timer.", lesson: cleanup}
  - {item: "The page notices a silent stream, and reopens it.", lesson: half-open}
  - {item: "The page reopens with a growing pause when the browser gives up.", lesson: gives-up}
  - {item: "Every pause before a reconnect has a random part.", lesson: storm}
  - {item: "The site uses HTTP/2, or its tabs share one stream.", lesson: six-connections}
  - {item: "A `fetch` reader gets the same text when it is fed one byte at a time.", lesson: chunks}
  - {item: "An answer counts as complete only after its last event.", lesson: cut-short}
  - {item: "A cut answer is resumed by its id, and not asked for again.", lesson: resume-answer}
  - {item: "Stop cancels the work on the server.", lesson: stop}
