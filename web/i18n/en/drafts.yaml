field.after: tokens first
field.abrupt: break the connection
field.lines: inside lines
field.letters: inside letters

control.draft: Ask for a draft
help.draft: The page asks the assistant to draft a reply, and shows the text as it comes.
log.do.draft: ask for a draft on {whose} page
story.do.draft: "{whose} page has asked the assistant for a draft."

control.stop: Stop the draft
help.stop: Presses Stop on the page while a draft is coming.
log.do.stop: press Stop on {whose} page
story.do.stop: Stop was pressed on {whose} page.

control.split: Split the chunks
help.split: The lab ends a draft's chunks inside lines or letters, as a network may. With neither ticked, it stops doing so.
fault.split: chunks are split
log.do.split: split the chunks of {whose} drafts
log.do.split.off: leave the chunks of {whose} drafts whole
story.do.split: From now on, the lab splits the frames of {whose} drafts between chunks.
story.do.split.off: The lab leaves the frames of {whose} drafts whole.

control.cut: Cut the next draft
help.cut: The lab ends the next draft's stream after that many tokens.
fault.cut: cut after {after} {after|token|tokens}
log.do.cut: cut {whose} next draft after {after} {after|token|tokens}
log.do.cut.abrupt: break the connection of {whose} next draft after {after} {after|token|tokens}
story.do.cut: The stream of {whose} next draft will end after {after} {after|token|tokens}, with no error.
story.do.cut.abrupt: The connection of {whose} next draft will break after {after} {after|token|tokens}.

control.crash: Fail the next draft
help.crash: The assistant fails after that many tokens, when the status 200 has long been sent.
fault.crash: failure after {after} {after|token|tokens}
log.do.crash: make the assistant fail after {after} {after|token|tokens} of {whose} next draft
story.do.crash: The assistant will fail after {after} {after|token|tokens} of {whose} next draft.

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
setting.draftEnd.any-end: The page calls the draft complete when reading ends, in whichever way.
setting.draftEnd.clean-end: The page calls the draft complete unless reading fails.
setting.draftEnd.no-error: The page calls the draft complete unless reading fails or an `error` event comes.
setting.draftEnd.done-event: The page calls the draft complete only after a `done` event.
setting.onCut.stay: After a cut, the page marks the draft as incomplete.
setting.onCut.repost: After a cut, the page sends its POST again.
setting.onCut.resume: After a cut, the page asks for the rest of the same draft with `Last-Event-ID`.
setting.draftIds.false: A draft's events have no ids.
setting.draftIds.true: Each event of a draft has an id.
setting.onDone.stay: The page leaves its `EventSource` open after the last event.
setting.onDone.close: The page closes its `EventSource` on the last event.
setting.afterDone.empty: A client that has had the last event gets an empty 200.
setting.afterDone.no-content: A client that has had the last event gets 204, which closes an `EventSource`.
setting.onStop.close: Stop only closes the stream.
setting.onStop.cancel: Stop closes the stream, and cancels the draft with DELETE.
setting.onDisconnect.continue: The assistant goes on writing when nobody is reading.
setting.onDisconnect.cancel: The server cancels a draft as soon as nobody is reading it.
