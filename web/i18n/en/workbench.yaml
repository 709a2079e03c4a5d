bench.intro: >-
  Paste what `curl -sNi URL` printed, open a saved capture, or type a stream. It is read here, in your browser.
bench.example: Example
bench.own: Your own text
bench.own.point: Every line break counts, the last one included. An event ends with two of them.
bench.open: Open a file
bench.clear: Clear
bench.file.point: >-
  The file is read byte for byte. Once you edit it here, its line ends become LF and any broken bytes become �.
bench.preview: All {size} are explained. That is too long to edit here, so the box shows only the start.
bench.preview.locked: This text is too long to edit here. Paste another stream over it, or press Clear.
bench.unreadable: The browser could not read that file. Choose it again.
bench.unsaved: The browser would not store this text, so a reload will lose it.
bench.text: The text of the stream
bench.end: Line ends
bench.end.LF: LF (\n)
bench.end.CRLF: CRLF (\r\n)
bench.end.CR: CR (\r)
bench.escapes: Read `\xNN` as a byte
bench.split: Split writes
bench.split.marks: only at ✂
bench.split.never: not at all
bench.split.lines: after each line
bench.split.bytes: every N bytes
bench.every: Bytes in a write
bench.cut: Cut at the caret
bench.cut.hint: A ✂ in the text ends a write, and is not sent.
bench.send: Send to this browser
bench.measure: "{bytes} {bytes|byte|bytes} in {writes} {writes|write|writes}"
bench.empty: Paste a capture, type a frame, or pick an example.
bench.long: "Explained, but too long to send: {n} bytes, and the limit is {limit}."
bench.many: This makes {n} writes, and the limit is {limit}. Split less often, or shorten the text.
bench.nothing-to-send: There is no stream to send.

bench.findings.failure: This stream is broken
bench.findings.warning: This stream may go wrong
bench.findings.none: No fault found in these bytes
bench.findings.reading: Reading…
bench.findings.unread: Nothing to explain yet
bench.severity.failure: Fault
bench.severity.warning: Warning
bench.severity.note: Note
bench.form.include: Read as the output of `curl -i`, with status {status}.
bench.form.verbose: Read as the output of `curl -v`, with status {status}.
bench.count: "{n} {n|event|events} in {size}."
bench.unproven: What this does not prove.
bench.locate: Show line {n}
bench.lesson: "Lesson: {title}"

bench.joined: The text, joined
bench.joined.plain: >-
  The data of {n} {n|event|events}, end to end; a dot marks each space. A browser eats one space after `data:`, so a
  piece that starts with a space needs two.
bench.joined.json: "`{path}` of {n} {n|event|events}, end to end; a dot marks each space."

bench.events: What this browser dispatched
bench.events.by-rule: Events, by the HTML standard
bench.trial.unsent: >-
  Nothing has been sent yet. Send the stream, and the lab's server writes exactly these bytes to this browser's own
  `EventSource`.
bench.trial.running: The stream is on its way.
bench.trial.agrees: "{n} {n|event|events} from the lab's server, read as the standard says."
bench.trial.damaged: "{n} {n|event|events}. The browser kept to the standard, and the findings above still stand."
bench.trial.differs: >-
  Not what the standard says: the browser dispatched {n}, and the rules give {expected}. Either this browser departs
  from them, or the stream was cut on its way.
bench.trial.failed: >-
  The stream did not open. The server may be busy or unreachable, or other tabs may hold all of the browser's
  connections to it. Send again.
bench.expected: What the rules give
bench.blank: empty
bench.gap: … {size} more …
bench.page: Page {n} of {total}
bench.page.first: First page
bench.page.previous: Previous page
bench.page.next: Next page
bench.page.last: Last page

bench.lines: Line by line, by the HTML standard
bench.number: Line
bench.bytes: Bytes
bench.bytes.split: Bytes; a number marks where each write begins
bench.rule: What a browser does
bench.write: write {n}
bench.waits: waiting
bench.eaten: The space after the colon is eaten.

bench.example.frames: A few frames
bench.point.frames: A comment, a named event, an event of two lines, and a frame that is not finished.
bench.example.one-newline: One newline too few
bench.point.one-newline: >-
  The server ends each message with `\n` and not `\n\n`. curl shows three messages; how many does the page get?
bench.example.pretty-json: Pretty-printed JSON
bench.point.pretty-json: Only the first line of this JSON has `data:` before it.
bench.example.forged: A user's text forges a frame
bench.point.forged: The server pasted a chat message after `data:` as it was. The message had line breaks in it.
bench.example.ids: An id stays until it is changed
bench.point.ids: Watch `lastEventId`. It belongs to the stream, and not to one event.
bench.example.no-data: A heartbeat that nobody hears
bench.point.no-data: Three ways to say that the stream is alive. Only one of them reaches script.
bench.example.typos: Spaces and capitals
bench.point.typos: A browser reports no error for a line that it does not understand.
bench.example.own-names: Events named error and open
bench.point.own-names: >-
  These land in the same listeners as the connection's own `error` and `open`. Only their `data` tells them apart.
bench.example.split: Writes that split a letter
bench.point.split: A network may cut the bytes anywhere. A browser copes; a hand-written `fetch` reader often does not.
bench.example.crlf: A write ends between CR and LF
bench.point.crlf: The two bytes are still one line end. A parser that counts two sees a blank line here, and two events.
bench.example.bytes: BOM and broken UTF-8
bench.point.bytes: A stream is always UTF-8, whatever the server meant.
bench.example.nul: A NUL in an id
bench.point.nul: The standard skips only that line. Not every browser keeps to this, so try it in more than one.
bench.example.chat-chunks: A model's answer, OpenAI style
bench.point.chat-chunks: >-
  Events with no name carry the text in JSON. The last one, `[DONE]`, is not JSON, so test for it before you parse.
bench.example.named-events: A model's answer, Anthropic style
bench.point.named-events: >-
  Every event has a name, so `onmessage` gets none. Only some carry text, and `message_stop` says that it is complete.
bench.example.late-error: An error after status 200
bench.point.late-error: The status went out before the model failed. A page that checks only `response.ok` sees a success.
bench.example.cut-answer: An answer that was cut
bench.point.cut-answer: Every frame is whole, and the text reads well. Only the missing `[DONE]` shows that there was more.
bench.example.raw-tokens: An answer sent as raw text
bench.point.raw-tokens: The server meant "Your refund is ready.", a new paragraph, and "Thank you." Compare the joined text.
