control.compress: Turn on gzip
help.compress: The lab adds middleware that gzips the stream of any client that accepts gzip, and ends the open streams. The gzip is real.
fault.compress: gzip middleware
log.do.compress: put gzip middleware in front of {whose} streams
story.do.compress: "{whose} streams now pass through middleware that gzips a response for any client that accepts gzip."
seq.do.compress: gzip middleware steps in

control.curl: Run curl
help.curl: The lab subscribes as {who} in the way that curl does, and shows what it would print. Only with `--compressed` does curl accept gzip.
field.compressed: with --compressed
log.do.curl: run curl as {who}
log.do.curl.compressed: run curl --compressed as {who}
story.do.curl: The lab asks for {whose} stream as curl does, with no `Accept-Encoding` header.
story.do.curl.compressed: "The lab asks for {whose} stream as `curl --compressed` does, with `Accept-Encoding: gzip`."

setting.gzip.hold: If there is gzip middleware, nobody flushes it, so it waits for 16 KiB of text.
setting.gzip.flush: If there is gzip middleware, the server flushes it after each write.
setting.gzip.no-transform: "The response says `Cache-Control: no-transform`, so any gzip middleware leaves new streams alone."

terminal.title: curl as {who}
terminal.running: running
terminal.silent: running, nothing printed
terminal.ended: finished
terminal.output: What curl has printed
terminal.played: The lab plays this client. Wire has the command for a real terminal.

story.fate.gzip: The compressor holds it while it waits for more text, and {whose} stream looks healthy.
story.inject.gzip: The bytes went into {whose} stream, and the compressor holds them while it waits for more.
log.wrote.gzip: the compressor holds {n} {n|write|writes} to {to}
seq.fate.gzip: "held by the compressor: {frames}"
subs.gzip: "{size} in the compressor"
wire.tag.gzip: held by the compressor
wire.tag.released.gzip: released by the compressor
wire.fate.gzip: The server wrote this, but the compressor keeps it until it has a block of text to work on. The client has not seen it.
header.response.content-encoding: The body travels as gzip, and the client unpacks it. The bytes shown here are the text inside.
header.response.vary: Tells caches that the body depends on the request's `Accept-Encoding`.
