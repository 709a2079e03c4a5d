# Writing a page: the editor, the drills, and why a page fails one.
code.heading: Test a page's code
code.intro: Paste the script of a page that follows a stream. It becomes Alice's page, and goes through eleven drills against a real server. The code stays in your browser.
code.course: "To write such a page step by step, take the section “Write the page”."
code.editor: The code of Alice's page
code.keys: Ctrl+Enter or ⌘+Enter runs the drills. While you type, Tab indents; press Esc and then Tab to leave the editor.
code.run: Run the drills
code.run-one: Run only this drill
code.by-hand: Try it by hand
code.no-run: Each run appears here, with the page, its verdict, the event log and the bytes on the wire.
code.never-ran: The script did not start, so there is no page to show and no verdict.
code.missed: "The strip marks {n} {n|notification|notifications} as missed: Alice had no stream then, and no cursor to replay from. Your page read the tickets afterwards, so it is right all the same."
code.met.shown: That was the solution's run, not your code's. Your code is still in the editor, unchanged. Compare the two, and press “{button}” to make yours pass.
code.solutions-run: The solution's run
code.same-failure: The same reason.
code.back: Back to your code
code.stop: Stop the script
code.undo: Undo
code.replaced: Bring back my code
code.starter: Back to the starting code
code.earlier: My code from the step before
code.earlier.left: This step began with the lesson's own script, not with yours. Yours is kept. To go on with it, press “{button}” under the editor.
code.line: Go to line {n}
code.drills: Drills
code.tally: "{n} of {of} passed"
code.tally.solution: "The solution: {n} of {of} passed"
code.tally.edited: "Before your last edit: {n} of {of} passed"
code.tally.partial: "{n} of {of} passed, {waiting} not run"
code.unchecked.notifications: The drills do not check that a reread is tried again after a network error, that the waits between attempts have jitter, or that they are short again after a success.
code.result.waiting: has not run
code.result.running: is running
code.result.pass: passed
code.result.fail: failed
code.interrupted: The lab was paused or reset, so the script has been stopped. Run it again.
code.unsaved: This browser is not saving your code here. Copy it before you reload or leave the page.
code.difference: From your code to the solution.
code.difference.about: Remove the lines marked −, and add those marked +. Your code has not been changed.
code.difference.none: There is no difference.

code.has: What the script can use
code.has.events: "`new EventSource('/events')` brings the events `notification` (its data has `roomId`), `resync` and `cursor` (the first event, and then the heartbeat). `?lastEventId=` resumes."
code.has.tickets: "`fetch('/tickets')` answers `{tickets: […]}`, and `fetch('/tickets/ticket-17')` one ticket: `{roomId, subject, seq}`."
code.has.show: "`show(ticket)` draws a ticket. What it was last given is what the page believes."
code.has.sign-in: "`askToSignIn()` tells the user that the session has ended."
code.has.heartbeat: "`HEARTBEAT_MS` is the server's heartbeat period."
code.has.rest: "Timers, promises and `console`, which writes to the event log. There is no DOM, storage or `import`."

code.lacks: "A script runs here by itself, with no `{name}`. Keep only the code that follows the stream, in one piece, and draw with the functions under “What the script can use”."
code.problem.syntax: "The script has a syntax error, so it did not start:"
code.problem.syntax.unclosed: "The script did not start: something that begins on line {n} or later is never finished. Look for a missing closing bracket, or for a backtick or `/*` that is never closed."
code.problem.syntax.stray-brace: "The script did not start: a closing brace on line {n} has nothing to close. That one or an earlier one is extra, or an opening brace is missing."
code.problem.exception: "The script threw an exception that nothing caught:"
code.problem.endless-loop: The script ran for three seconds without a break, so it was stopped. Look for a loop that never ends.
code.problem.console-flood: "The script flooded `console`, so the event log leaves most of those lines out."
code.problem.too-many-streams: "The script tried to open a fourth stream at once, so it was stopped. Close the old `EventSource`, or abort the old `fetch`, before you open a new one."
code.problem.too-many-requests: The script made hundreds of requests in a moment, so it was stopped. Wait between attempts.
code.problem.too-much: "The script called `show` or another of the page's functions thousands of times in a moment, so it was stopped."
code.problem.too-long: The editor takes up to {kib} KiB, and this is more. Paste only the code that follows the stream.
code.problem.no-runner: The script could not be started. Something in the browser or on the way blocks the frame or the worker that runs it.

drill.live: Replies come while the stream is open
drill.drop: The stream is cut, and replies come meanwhile
drill.snapshot-race: A reply comes before the stream has opened
drill.overtaken: Two rereads are answered out of order
drill.window: More is missed than the server can replay
drill.restart: The server restarts while Alice is away
drill.failed-reread: The last reread gets 503, once
drill.gives-up: A reconnect gets 502
drill.half-open: The stream dies with no error
drill.logout: The session ends
drill.polite: Nothing happens, and then the server refuses for a while

drill.failed.stopped: The script could not go on. The reason is under the editor.
drill.failed.guessed: "Your page showed `{room}` with `seq` {page}, and no answer from the server had said so. Show only what you have read."
drill.failed.no-stream: "Your page never opened `/events`, so no notification could reach it."
drill.failed.no-list: "The stream opened, and your page never read `{room}`. A stream tells only of changes: read `/tickets` for the rest."
drill.failed.ignored-event: "The server sent a `notification`, and your page read nothing after it."
drill.failed.only-onmessage: "Your page listens with `onmessage`, which gets only events that have no name. These have one, so it heard none. Use `addEventListener('notification', …)`."
drill.failed.ignored-resync: "The server sent `resync`, and your page read nothing after it."
drill.failed.read-not-shown: "Your page read `{room}` with `seq` {server}, and did not pass it to `show`."
drill.failed.went-back: "An older answer arrived after a newer one, and your page showed it: `{room}` went back to `seq` {page}."
drill.failed.bad-address: "Your page asked for a ticket that does not exist, and got 404. The event log shows the address. An event's `data` is a string until you give it to `JSON.parse`."
drill.failed.no-retry: "A reread was answered with {n}, and your page did not try it again. No later event came to remind it."
drill.failed.list-too-early: "A reply came after your page had read the list and before its stream opened, so it was in neither. The page did not read the list once the stream was open."
drill.failed.lost-cursor: "Your page made a new `EventSource` with no `?lastEventId=`, so the server replayed nothing. The page did not reread the list either."
drill.failed.not-reopened: "An attempt to connect got {n}, which closes an `EventSource` for good. Your page did not open a new one in time."
drill.failed.closed-stream: Your page's stream was closed, and the page did not open a new one in time.
drill.failed.dead-stream: "The heartbeats stopped, with no error. Your page kept waiting on the dead stream. Give up on it after about `2 * HEARTBEAT_MS` of silence."
drill.failed.dead-left-open: "Your page opened a new stream, and did not close the dead one. That still holds one of the browser's connections, and may come back to life beside the new one. Call `close()` on it, or abort its `fetch`."
drill.failed.closed-live: "Heartbeats were arriving, and your page closed the stream all the same. Every event, `cursor` included, shows that it is alive."
drill.failed.no-sign-in: "The session ended and the stream got 401. Your page did not call `askToSignIn()`."
drill.failed.false-sign-in: "The session had not ended, and your page called `askToSignIn()`. Only a 401 means that it has."
drill.failed.kept-trying: "Your page asked Alice to sign in, and then made {n} more {n|request|requests}. It did not stop trying."
drill.failed.polled: "Nothing changed on the server, and your page made {n} {n|request|requests} all the same. It polls, when it could wait for an event."
drill.failed.many-streams: "Your page had {n} {n|stream|streams} open at once. It did not close the old one before it opened the next."
drill.failed.no-backoff: "The server refused {n} {n|attempt|attempts} in a row, and your page did not wait ever longer between them."
drill.failed.never-rests: "Your page showed the right tickets, and for 10 seconds never came to rest: it kept a read in flight, or kept replacing its stream."
drill.failed.still-wrong: "The server has `{room}` at `seq` {server}, and your page did not read it again in time."

log.released.script: close()
log.released.fetch-over: the fetch of the stream is over
log.console.line: "line {n}: {text}"
