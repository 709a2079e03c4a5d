capture.more: The same happens in {n} more {n|place|places}.
capture.curl-said: "curl said: `{quote}`"
capture.unproven: >-
  A capture does not show when each event arrived, and plain curl does not ask for compression as a browser does. So a
  server that buffers or compresses can look right here and deliver nothing to a page. To test that, run `sselab check
  URL`.
capture.skipped.headers: The capture has no status or headers. `curl -i` saves them.
capture.skipped.framing: The capture holds no stream to read.
capture.skipped.ending: The capture does not show that this stream is meant to end.
capture.refusal.too-large: >-
  This capture is over the limit of 1 MiB. Save a shorter one, for example with `curl --max-time 10`.
capture.refusal.empty: >-
  The capture is empty. Save it with `curl -sNi URL`: without `-N`, curl may be stopped before it writes anything.
capture.refusal.no-response: >-
  The capture holds no response. Check the address, and that the server is running and sends its headers at once.
capture.refusal.gzipped: The body is compressed with gzip. Save it again with `curl --compressed`.
capture.refusal.chunked: The body still has the sizes of HTTP's chunks in it. Save it again with curl, without `--raw`.

finding.status: The status is {quote}, so a browser opens no stream.
finding.status.advice: "`EventSource` accepts only 200. After any other status it gives up and does not reconnect."
finding.content-type: The content type is `{quote}`, so a browser refuses the stream.
finding.content-type.advice: >-
  Send `Content-Type: text/event-stream`. Another type often means a login page, an error, or the fallback for an unknown path.
finding.no-content-type: The response has no content type, so a browser refuses the stream.
finding.no-content-type.advice: "Send `Content-Type: text/event-stream` before the first write."
finding.redirect: The response is a redirect ({quote}), and the stream behind it was not read.
finding.redirect.advice: A browser would follow it. Use the address that it leads to, or give curl `-L`.
finding.compressed: The stream is compressed (`{quote}`), which may hold events back.
finding.compressed.advice: A compressor waits for more bytes. Turn it off for this route, or flush it after each event.
finding.content-length: "The response has `Content-Length: {quote}`, so its size was fixed before it was sent."
finding.content-length.advice: >-
  A live stream has no known length. Usually the handler or a proxy collects the whole body first.
finding.charset: The content type names the charset `{quote}`, but a stream is always UTF-8.
finding.charset.advice: Write UTF-8, and send `charset=utf-8` or no charset at all.
finding.cacheable: No header stops a cache on the way from storing this stream.
finding.cacheable.advice: "Send `Cache-Control: no-cache` or `no-store`."
finding.not-a-stream: "This is not an event stream: it starts with `{quote}`, and no line has `data:` or another field."
finding.not-a-stream.advice: >-
  It may be an error page, or an API that was not asked to stream. An event is a `data:` line and then a blank line.
finding.no-blank-line: "No event is dispatched: from line {line} on, no blank line follows the data."
finding.no-blank-line.advice: >-
  End each event with two line breaks, `\n\n`. With one, curl shows the messages and a page gets none.
finding.bare-line: "Line {line} is lost: `{quote}` does not start with a field that a browser knows."
finding.bare-line.advice: >-
  Usually the payload has a line break in it. Start each of its lines with `data: `, or send it as one line of JSON.
finding.escaped-break: "Line {line} has a backslash and an `n` where it needs a line break: `{quote}`."
finding.escaped-break.advice: >-
  The server escaped the break twice, or wrote it in a raw string. If you copied this text from code or from a log,
  press Enter in place of each `\n`.
finding.run-on: "Line {line} holds two fields, and a browser takes the second for part of the first: `{quote}`."
finding.run-on.advice: >-
  End each field with a line break, `\n`. If you copied this text, the breaks may have turned into spaces then.
finding.spaced-name: "The event's name on line {line} has a space around it, so its listener is not called: `{quote}`."
finding.spaced-name.advice: >-
  A browser drops one space after the colon and keeps any other. Write the name with nothing after it.
finding.false-blank: Line {line} looks blank but holds whitespace, so it ends no event.
finding.false-blank.advice: >-
  The line after an event must be empty. Look for an indented multi-line string in the server's code.
finding.misspelt-field: "Line {line} is lost: the field's name in `{quote}` is not exact."
finding.misspelt-field.advice: >-
  Write `data`, `event`, `id` and `retry` in lower case, with no space before the name or the colon.
finding.late-bom: "Line {line} is lost: it starts with a byte order mark."
finding.late-bom.advice: >-
  A browser drops that mark only at the very start of a stream. Encode each write as UTF-8 without one.
finding.unfinished: >-
  The last event is never dispatched: no blank line ends the frame that starts at line {line}, `{quote}`.
finding.unfinished.advice: >-
  End the last event with `\n\n` too. If you copied this text or stopped curl yourself, the blank line may have been
  lost then.
finding.not-utf8: "Line {line} is not UTF-8, so a page gets � in it: `{quote}`."
finding.not-utf8.advice: >-
  The server used another encoding or cut a letter in two, or an editor saved this capture in another encoding.
finding.bad-id: "The id on line {line} is ignored, because it holds a NUL: `{quote}`."
finding.bad-id.advice: A reconnect will send the id before it. Keep ids to printable text.
finding.bad-retry: "Line {line} is ignored: `{quote}` is not a number of milliseconds."
finding.bad-retry.advice: "Write digits alone, as in `retry: 5000`."
finding.merged: Two events seem to run together at line {line}, `{quote}`, and a page gets them as one.
finding.merged.advice: Put a blank line after every event.
finding.eaten-space: >-
  A leading space is eaten on line {line}, `{quote}`. Other lines have no space after `data:`, so this one seems to
  belong to the text.
finding.eaten-space.advice: >-
  A browser drops one space after the colon. Always write `data: ` with a space of its own, or send the text as JSON.
finding.no-events: The stream dispatches no event.
finding.no-events.advice: >-
  Perhaps nothing happened while it was open, something on the way held the events back, or the body was not saved.
finding.maybe-curl: >-
  Line {line}, `{quote}`, was left out as a note from `curl -v`. If the server sent it, a browser loses it.
finding.maybe-curl.advice: Save the stream with `curl -sNi`, which mixes nothing into the body.
finding.name-only: No listener hears `{quote}` on line {line}, because its frame has no data.
finding.name-only.advice: >-
  That is enough to keep a connection busy. For a page to hear it, add a `data:` line, even an empty one.
finding.error-event: "The stream ends in an error, at line {line}: `{quote}`."
finding.error-event.advice: >-
  The status 200 was sent before the failure, so only this event tells of it. The page must handle it, and not show
  what came before as a whole answer.
finding.broken-off: "The connection broke before the response was over: `{quote}`."
finding.broken-off.advice: The server died or dropped the connection, or a proxy's timeout cut it.
finding.no-end-marker: The stream ends with nothing that says it is complete.
finding.no-end-marker.advice: >-
  A page cannot tell this from a cut, and an `EventSource` asks for it all again. Send a last event, such as `done`,
  and close on it.
