# One block for each action or control. docs/contributing.md says where each key shows.

control.reply: Reply
help.reply: The operator replies once, and the server sends a notification.
help.reply.form: The operator replies this many times at once, up to 1,000.
log.do.reply: "{n} {n|reply|replies} in {room}"

control.burst: Burst
help.burst: The operator replies 200 times at once.

control.shrink: Shrink window
control.unshrink: Restore window
form.shrink: Set the window
help.shrink: The server keeps only its last 5 notifications for replay.
help.shrink.form: How many notifications the server keeps for replay, up to 1,000.
help.unshrink: The server keeps 100 notifications again.

control.preset: Preset
help.preset: "`basic` is a simple SSE server, weaknesses included. `production` has every fix on."
log.do.preset: preset {name}
story.do.preset: The lab now runs on the preset `{name}`.

control.restart: Restart counter
help.restart: The server restarts. Its streams end, and a counter kept in memory starts from 0.
log.do.restart: restart the server
story.do.restart: The server restarted.

control.reset: Reset
help.reset: The desk, the broker, the links and the pages start afresh. Settings stay.
log.do.reset: reset the lab
story.do.reset: Everything starts afresh.

control.drop: Drop the stream
help.drop: The lab ends the response, as a brief network fault would.
log.do.drop: drop {whose} stream

control.offline: Take {whom} offline
help.offline: The lab ends the stream and leaves each new attempt to connect unanswered. The page can still reread tickets and use the chat.
fault.offline: offline
log.do.offline: take {whom} offline
story.do.offline: "{who} is offline."
seq.do.offline: goes offline

control.online: Bring {whom} online
form.online: Repair the link
help.online: The lab lifts every fault on {whose} link.
log.do.online: bring {whom} online, on a working network
story.do.online: "{whose} link has no faults now."
seq.do.online: works again

control.throttle: Throttle {whom}
control.unthrottle: Lift the throttle
help.throttle: The lab slows {whose} link to 2,000 bytes a second.
help.throttle.form: A page cannot slow its own stream, so the lab does it on the server's side. A value of 0 lifts the limit.
help.unthrottle: "{whose} link runs at full speed again."
fault.throttle: "{rate} B/s"
log.do.throttle: throttle {whom} to {rate} B/s
log.do.throttle.off: lift {whose} throttle
story.do.throttle: "{whose} link now carries {rate} B/s. A page cannot slow what it receives, so the lab does it on the server's side."
story.do.throttle.off: "{whose} link runs at full speed."
seq.do.throttle: slows to {size} a second
seq.do.throttle.off: back to full speed

control.blackhole: Blackhole the stream
help.blackhole: The lab swallows every byte of the open stream, which stays open. A stream that opens later is not affected.
fault.blackhole: blackholed
log.do.blackhole: blackhole {whose} stream
seq.do.blackhole: blackholes any stream that is open

control.refuse: Refuse once
help.refuse: The lab ends the stream and answers the next attempt with this status, as a gateway does in a deploy.
fault.refuse: next attempt gets {status}
log.do.refuse: answer {whose} next attempt with {status}
log.do.refuse.lasting: answer all of {whose} attempts with {status}
story.do.refuse.lasting: Every attempt that gets through {whose} link will be answered with {status}.
story.do.refuse: The next attempt that gets through {whose} link will be answered with {status}.

control.proxy: Add a proxy
help.proxy: The lab plays a proxy that holds bytes until its buffer fills, cuts silent streams, or both. A value of 0 turns that part off.
fault.proxy: proxy buffer {size}
fault.idle: idle cut at {time}
log.do.proxy: put {whom} behind a proxy that buffers {size}
log.do.proxy.idle: put {whom} behind a proxy that cuts after {time} of silence
log.do.proxy.both: put {whom} behind a proxy that buffers {size} and cuts after {time} of silence
log.do.proxy.off: remove {whose} proxy
story.do.proxy: "{whose} link now has a proxy with a buffer of {size}."
story.do.proxy.idle: "{whose} link now has a proxy that cuts a response after {time} of silence."
story.do.proxy.both: "{whose} link now has a proxy that buffers {size}, and cuts a response after {time} of silence."
story.do.proxy.off: "{whose} link has no proxy now."
seq.do.proxy: a proxy steps in

control.delay: Delay a reread
help.delay: The next time the page rereads a ticket, the server looks it up at once, but the lab holds the answer this long.
fault.delay: next reread {time} late
log.do.delay: delay {whose} next reread by {time}
log.do.delay.off: do not delay {whose} next reread
story.do.delay: The answer to {whose} next reread will arrive {time} late.
story.do.delay.off: "{whose} next reread will not be delayed."

control.fail: Fail a reread
help.fail: The next time the page rereads a ticket or its list, the lab answers with 503. The stream is not affected.
fault.fail: next reread gets 503
log.do.fail: answer {whose} next reread with 503
story.do.fail: "{whose} next reread will be answered with 503."

control.inject: Write these bytes
help.inject: The lab writes this text into the stream as it is, line ends included.
log.do.inject: write bytes into {whose} stream

control.access: Take access away
control.grant: Give access
help.access: "{who} may no longer enter this room."
help.grant: "{who} may enter this room from now on."
log.do.access: let {whom} into {room}
log.do.access.off: shut {whom} out of {room}
story.do.access: "{who} may now enter {room}."
story.do.access.off: "{who} may no longer enter {room}."
seq.do.access: grants access to {room}
seq.do.access.off: revokes access to {room}

control.logout: Sign {whom} out
help.logout: "{whose} token stops working. What about the stream that is already open?"
fault.logout: signed out
log.do.logout: sign {whom} out
story.do.logout: "{whose} session has ended."
seq.do.logout: signs the reader out

control.login: Sign {whom} in
help.login: "{whose} token works again."
log.do.login: sign {whom} in
story.do.login: "{who} is signed in."
seq.do.login: signs the reader in

control.reload: Reload the page
help.reload: "{whose} page starts afresh, and pauses between loading its list and opening its stream."
log.do.reload: reload {whose} page
log.do.reload.pause: reload {whose} page, with {time} between list and stream
story.do.reload: "{whose} page starts afresh."
story.do.reload.pause: "{whose} page starts afresh, with {time} between loading its list and connecting."
seq.do.reload: the page reloads

control.say: Send a message
help.say: The page writes to the chat, and writes again if no acknowledgement comes.
log.do.say: write in {room} as {who}
story.do.say: "{whose} page has a message to send to {room}."

control.tabs: Open tabs
help.tabs: The page opens this many more real streams. A value of 0 closes them.
fault.tabs: tabs {open}/{n}
log.do.tabs: give {to} {n} more {n|stream|streams}
log.do.tabs.off: close {whose} extra streams
story.do.tabs: "{whose} page asks for {n} more {n|stream|streams}."
story.do.tabs.off: "{whose} page keeps no extra tabs now."
