assistant.title: Draft for {who}
assistant.scripted: "There is no model here: the texts are scripted. The stream is real."
assistant.page.empty: Nothing has been asked yet.
assistant.page.reading: Reading…
assistant.page.waiting: Will ask again…
assistant.page.complete: Says “Complete”
assistant.page.incomplete: Says “Incomplete”
assistant.page.stopped: Says “Stopped”
assistant.page.error: "Error: {message}"
assistant.server: The server wrote
assistant.server.empty: No draft has begun.
assistant.server.writing: Writing…
assistant.server.done: Finished
assistant.server.failed: Failed
assistant.server.cancelled: Cancelled
assistant.tokens.page: "Tokens shown: {n}"
assistant.tokens.server: "Tokens paid for: {n}"
assistant.abandoned: "Thrown away, {n} {n|token|tokens}:"
assistant.legend: What the marks mean
assistant.mark.lost: lost by the page
assistant.mark.gap: something is lost here
assistant.mark.unshown: not on the page
assistant.mark.broken: broken letter
assistant.mark.extra: not the draft's text
assistant.mark.repeated: shown again
embed.panel.assistant: The assistant's draft

answer.none: No draft
answer.writing: In progress
answer.stuck: Left waiting
answer.unasked: No request sent
answer.refused: Request refused
answer.repeating: Asks for ever
answer.garbled: Text is garbled
answer.cut-short: Cut, but called complete
answer.paid-twice: Paid for twice
answer.wasted: Paid for after Stop
answer.stopped: Stopped on both sides
answer.incomplete: Incomplete, and says so
answer.whole: Text is right
compare.tokens: tokens shown {shown} · paid for {paid}

story.answer.none: "{whose} page has not asked for a draft yet."
story.answer.settings: That applies from the next draft on.
story.answer.asked: "{whose} page has asked for a draft, and waits for the server's response."
story.answer.writing: The assistant is writing, and the server sends each token to {whose} page as an event.
story.answer.waiting: The stream ended before the draft did. {whose} page waits a moment, and will ask again.
story.answer.asked-again: "{whose} page has sent its `POST` again, so the assistant has begun another draft."
story.answer.listening: The draft's last event has come, but {whose} `EventSource` is still open.
story.answer.unread: "{whose} page is no longer reading, but the assistant is still writing."
story.answer.stuck: "{whose} page is no longer reading, and has not said how the draft ended."
story.answer.unasked: "{whose} page has sent no request, so no draft began."
story.answer.unreachable: The request from {whose} page got no response, so it has no draft.
story.answer.refused: The server gave {whose} request the status {status}, so no draft began.
story.answer.refused.offline: "{whose} link was offline, so the request did not get through and no draft began. The status {status} is the link's."
story.answer.repeating: The response has ended {ends} {ends|time|times}, and each time {whose} `EventSource` sets out to ask again.
story.answer.garbled: "{whose} page has lost parts of the text."
story.answer.garbled.letters: "{whose} page shows � where bytes did not make a letter."
story.answer.garbled.longer: "{whose} page shows more than the assistant wrote."
story.answer.cut: The assistant wrote {paid} {paid|token|tokens}, and {whose} page got {shown}.
story.answer.failed: The assistant failed before the end of the draft, and the server sent an `error` event.
story.answer.failed.unsent: The assistant failed before the end of the draft, but {whose} stream had ended before the `error` event.
story.answer.cancelled: The server cancelled the draft before it was finished.
story.answer.marked.complete: The page tells {to} that the draft is complete.
story.answer.marked.incomplete: The page tells {to} that the draft is incomplete.
story.answer.marked.stopped: "{who} has stopped the draft."
story.answer.paid-twice: "{who} asked once, but the assistant began {drafts} {drafts|draft|drafts}. The page shows {shown} of the {paid} {paid|token|tokens} paid for."
story.answer.wasted: "{whose} page stopped at {shown} {shown|token|tokens}, but the assistant went on to {paid}."
story.answer.delete-lost: The link was offline, so the page's `DELETE` did not get through.
story.answer.stopped: "{whose} page stopped at {shown} {shown|token|tokens}, and the assistant at {paid}."
story.answer.resumed: "{whose} page went on with the same draft after its stream ended. It shows what the server wrote, paid for once."
story.answer.whole: "{whose} page shows exactly what the server wrote, and calls it complete."

log.draft.none: Nothing has happened yet.
log.draft.writing: the assistant begins a draft for {who}
log.draft.tokens: the assistant writes {count|token|tokens} {ids}
log.draft.done: "the draft is finished: {n} {n|token|tokens}"
log.draft.failed: the assistant fails after {n} {n|token|tokens}
log.draft.cancelled: "nobody is reading: the draft is cancelled after {n} {n|token|tokens}"
log.draft.cancelled.deleted: the draft is cancelled by DELETE after {n} {n|token|tokens}
log.draft.ended: "the stream of {whose} draft ended: {why}"
log.draft.closed: the stream of {whose} draft ended
log.why.finished: its last event was sent
log.why.cut: it was cut, with no error
log.why.broken: the connection broke
log.draft.unreachable: fetch() fails with a network error
log.draft.chunks: "read() × {n}, the last: {text}"
log.draft.events: "{n} {n|event|events}, the last: {text}"
log.draft.read-ended: read() reports the end of the body
log.draft.read-broke: read() fails with a network error
log.draft.stopped: the page closes the draft's stream
log.draft.told-stop: Stop is pressed
log.draft.marked.complete: the page marks the draft as complete
log.draft.marked.incomplete: the page marks the draft as incomplete
log.draft.marked.stopped: the page marks the draft as stopped
log.draft.marked.reading: the page marks the draft as being read again
log.draft.verdict: "{whose} draft: {verdict}"

ending.finished: the response ends
ending.cut: the response is ended early
ending.broken: the connection breaks
seq.draft.writing: the assistant begins a draft
seq.draft.done: "the draft is finished: {n} {n|token|tokens} paid for"
seq.draft.failed: the assistant fails after {n} {n|token|tokens}
seq.draft.cancelled: "the draft is cancelled: {n} {n|token|tokens} paid for"
seq.draft.created: "`201`, with the draft's id"
seq.draft.response: "`{status}`"
seq.draft.reconnects: "`error`: the browser waits, then reconnects"
seq.draft.stopped: "Stop: the page closes the stream"
seq.draft.told-stop: Stop is pressed
seq.draft.marked.complete: the page says “Complete”
seq.draft.marked.incomplete: the page says “Incomplete”
seq.draft.marked.stopped: the page says “Stopped”
seq.draft.marked.reading: the page reads again

wire.draft.latest: Latest request for a draft
wire.draft.option: "{route} · {clock} s · {state}"
wire.draft.hint: A dashed rule marks where each chunk that the page read begins. Point at a line, or reach it with Tab and the arrow keys, to see what it does.
wire.draft.split: This line is split between chunks. A reader has to keep its start until the rest comes.
wire.draft.no-stream: A response with the status {status} carries no stream.
wire.tag.chunk: chunk
wire.draft.request.POST: Each `POST` starts a new draft, which is paid for. `page` is only the lab's label.
wire.draft.request.GET: A `GET` starts no work, and can only read a draft that exists. It is all that an `EventSource` can send.
wire.draft.request.DELETE: Asks the server to stop the work on this draft.
wire.draft.body: The request's body, which names the ticket to draft a reply for.
wire.draft.status.200: The status goes out before the first token, so it cannot say how the draft will end.
wire.draft.status.201: The draft has begun. This response brings only its id, and the page reads the text with a second request.
wire.draft.status.204: No content. After a `DELETE` it means success, and an `EventSource` gives up on it.
wire.draft.status.405: This address does not take that method. Only a `POST` starts a draft.
wire.draft.status.502: The link is offline, so the request did not get through. The lab answers as a gateway that cannot reach the server.
wire.draft.status.other: The request was refused. `fetch` does not throw on an error status, so the page has to check it.
wire.means.event.start: Here it brings the draft's id.
wire.means.event.token: Here it brings the next piece of the text.
wire.means.event.done: Here it says that the draft is whole.
wire.means.event.error: Here it says that the assistant has failed.
wire.means.event.cancelled: Here it says that the work was stopped.
draft.header.request.last-event-id: The id of the last event that the page has, `{value}`. The server sends what came after it.
draft.header.request.authorization: The key that says who is asking, hidden here. `fetch` can send this header, and an `EventSource` cannot.
draft.header.request.accept: The type of response that the client wants.
draft.header.response.content-type: The type of the body. An `EventSource` insists on `text/event-stream`, but `fetch` reads any.
draft.header.response.location: The address of this draft, at which it can be read again or cancelled.
draft.header.response.allow: The methods that this address takes.
curl.draft.title: Ask for a draft with curl
curl.draft.text: Run this in a terminal. It starts a new draft as {who}, in this lab only, and prints the frames as they come.

side.assistant: Assistant
side.assistant.intro: The desk's assistant writes a draft for Alice token by token, as a language model would. Her page reads it with `fetch`.
side.assistant.course: Or take the lessons on streamed answers
group.draft-faults: Faults for the next draft
group.draft-fixes: Fixes
guide.answer.none: Press Ask for a draft, and compare Alice's page with what the server writes.
guide.answer.writing: Watch both sides, or press Stop the draft.
guide.answer.offline: Alice has no network. Press Bring Alice online before her page gives up, or ask again afterwards.
guide.answer.was-offline: "Alice was offline, so her request was lost. She is back now: ask again."
guide.answer.refused: No draft began. Look at the status in Wire, and at the setting `draftClient`.
guide.answer.repeating: Set `onDone` to `close`, then press Run it again.
guide.answer.garbled: Find the cause in Wire. Try `tokenFormat`, `draftParser` or the preset `production`, then press Run it again.
guide.answer.cut-short: Set `draftEnd` to `done-event`, then press Run it again.
guide.answer.paid-twice: Set `onCut` to `resume` and `draftIds` to `true`, then press Run it again.
guide.answer.wasted: Set `onStop` to `cancel`, then press Run it again.
guide.answer.stopped: Stop ended the work too. Now cut a draft, and see whether it survives.
guide.answer.incomplete: The page has told Alice the truth. After a cut, `onCut` decides whether it tries for the rest.
guide.answer.failed: The assistant failed, and the page has told Alice the truth. There is no rest to fetch, so ask again.
guide.answer.whole: "Now break it: split the chunks, cut the next draft or make it fail, and ask again."
