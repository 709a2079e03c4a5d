group.drafts: Streamed answers
field.after: tokens first
field.abrupt: break the connection
field.lines: inside lines
field.letters: inside letters

control.draft: Draft a reply
help.draft: The page asks the assistant for a reply, and shows it as it comes.
log.do.draft: ask for a draft on {whose} page
story.do.draft: "{whose} page has asked the assistant for a reply."

control.stop: Stop the answer
help.stop: Presses Stop on the page while an answer is coming.
log.do.stop: press Stop on {whose} page
story.do.stop: Stop was pressed on {whose} page.

control.split: Split the chunks
help.split: The lab ends each chunk of an answer inside a line, or inside a letter. With neither ticked, it stops doing so.
fault.split: chunks are split
log.do.split: split the chunks of {whose} answers
log.do.split.off: stop splitting the chunks of {whose} answers
story.do.split: "{whose} link now splits the chunks of an answer."
story.do.split.off: "{whose} link no longer splits chunks."

control.cut: Cut the next answer
help.cut: The lab ends the next answer's response after that many tokens. The assistant goes on writing.
fault.cut: next answer will be cut
fault.cut.abrupt: next answer will break off
log.do.cut: cut {whose} next answer
log.do.cut.abrupt: break the connection of {whose} next answer
story.do.cut: "{whose} next answer will be cut off, with no error."
story.do.cut.abrupt: "{whose} next answer will break off, with an error."

control.crash: Fail the next answer
help.crash: The assistant fails after that many tokens, when the status 200 has long been sent.
log.do.crash: make the assistant fail in {whose} next answer
story.do.crash: The assistant will fail during {whose} next answer.

refusal.no-such-draft: There is no such draft. It may have expired.
refusal.too-many-drafts: The assistant is already writing {limit} {limit|draft|drafts}, which is the limit. Wait for one to end.

setting.tokenMs: How long the assistant takes over one token, in milliseconds.
setting.draftClient.eventsource: The page asks with an `EventSource`, which can only send GET.
setting.draftClient.two-step: The page sends a POST to get the draft's id, and then reads the draft with an `EventSource`.
setting.draftClient.fetch: The page sends a POST with `fetch`, and reads the body of the response.
setting.draftParser.none: The page shows the body as it comes.
setting.draftParser.per-chunk: The page parses each chunk by itself.
setting.draftParser.buffered: The page keeps an unfinished event until the rest of it comes.
setting.draftDecoder.per-chunk: The page decodes each chunk by itself.
setting.draftDecoder.streaming: The decoder keeps an unfinished letter until the rest of it comes.
setting.tokenFormat.raw: "The server writes each token right after `data:`."
setting.tokenFormat.spaced: "The server writes `data:`, a space and the token."
setting.tokenFormat.lines: "The server writes `data:` and a space before each line of the token."
setting.tokenFormat.json: The server wraps each token in JSON.
setting.draftEnd.any-end: The page calls the answer complete when reading ends, in whichever way.
setting.draftEnd.clean-end: The page calls the answer complete unless reading fails.
setting.draftEnd.no-error: The page calls the answer complete unless reading fails or an `error` event comes.
setting.draftEnd.done-event: The page calls the answer complete only after a `done` event.
setting.onCut.stay: After a cut, the page marks the answer as incomplete.
setting.onCut.repost: After a cut, the page sends its POST again.
setting.onCut.resume: After a cut, the page asks for the rest of the same draft with `Last-Event-ID`.
setting.draftIds.false: A draft's events have no ids.
setting.draftIds.true: Each event of a draft has an id.
setting.onDone.stay: The page leaves its `EventSource` open after the last event.
setting.onDone.close: The page closes its `EventSource` on the last event.
setting.afterDone.empty: A client that has had the last event gets an empty 200.
setting.afterDone.no-content: A client that has had the last event gets 204, which closes an `EventSource`.
setting.onStop.close: Stop only closes the response.
setting.onStop.cancel: Stop closes the response, and cancels the draft with DELETE.
setting.onDisconnect.continue: The assistant goes on writing when nobody is reading.
setting.onDisconnect.cancel: The server cancels a draft as soon as nobody is reading it.
