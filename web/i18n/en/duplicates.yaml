control.reopen: Reopen from a saved cursor
help.reopen: The page opens a new `EventSource` from a cursor that is this many notifications old, as a page does that saves its cursor only now and then.
field.behind: notifications old
log.do.reopen: reopen {whose} stream from a cursor {n} {n|notification|notifications} old
story.do.reopen: "{whose} page is told to reopen its stream from a cursor that it saved earlier."
log.source.saved: new EventSource, from the saved cursor
log.released.saved: "close(): go on from the saved cursor"
story.released.saved: "{whose} page closed its `EventSource`, to go on from the cursor that it had saved."
seq.source.saved: "the page makes a `new EventSource` from its saved cursor"

setting.onNotify.reread: When a notification comes, the page rereads the ticket.
setting.onNotify.count: When a notification comes, the page adds one to the ticket's count.
setting.onNotify.count-once: The page adds one to the ticket's count, unless it has seen the event's id before.

log.counted: "{room}: adds {n}, and shows {seq}"
log.counted.skipped: "{room}: skips {n} {n|id|ids} that it has seen, and shows {seq}"
story.fate.counted: "{whose} page got it, and keeps the ticket's count itself, with no reread."
story.counted.twice: "{whose} page counted what it had counted before, so {room} shows {page} where the server has {server}."
story.counted.skipped: "{whose} page had seen such an id before, and did not count it again."
seq.counted: "adds {n} to its count: {seq}"
seq.counted.skipped: "skips {n} {n|id|ids} that it has seen"
compare.repeated: received twice {n}
compare.repeats-skipped: repeats skipped {n}
