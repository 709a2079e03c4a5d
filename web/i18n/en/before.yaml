# before.TERM.KEY stands in for the string KEY in the lessons that come before the glossary's TERM.
before.seq.log.published: "{n} {n|notification|notifications} for {room}, id {ids}"
before.seq.log.read.ticket: "{seq} {seq|reply|replies}"
before.cursor.story.came.bare: "{whose} browser asked for a new stream."
before.cursor.story.decided.fresh: "{whose} page loaded afresh, and its new stream brings only new events."
before.replay.story.decided.head: "{came} The server will send only new events."
before.replay.story.decided.replay: "{came} The server sends the {n} {n|notification|notifications} after that id ({ids})."
before.replay.story.decided.nothing: "{came} Nothing for this page had happened since that id."
before.replay.story.fate.no-stream: "{whose} page has no stream just now, so it has not come."
before.replay.mark.replayed: sent after reconnecting
before.journal.strip.journal: Server
before.window.mark.kept: published
before.window.story.decided.replay: "{came} So the server replays {n} {n|notification|notifications} ({ids})."
before.window.story.decided.nothing: "{came} There was nothing to replay."
before.window.log.decided.replay: "{whose} cursor is {cursor}: replay id {ids}"
before.window.log.decided.nothing: "{whose} cursor is {cursor}: nothing to replay"
