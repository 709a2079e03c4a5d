side.more: More…
side.guide: Start here
side.faults: Faults
side.fixes: Fixes
side.reader: Reader
side.intro: A support desk tells Alice's and Boris's pages over Server-Sent Events that a ticket has changed. Break that, and see whether a page is still right.
side.topic.restart: The browser remembers the last id it saw. What is that id worth once the server counts from 0 again?
side.topic.throttle: The server writes faster than Alice reads. Where do the bytes wait, and for how long?
side.topic.shrink: The server replays what a reader missed. What if it no longer has it?
side.real: This is your browser's own `EventSource` and a real server. DevTools shows the same requests.
side.course: Or take the course, step by step
group.values: Traffic and server
group.link: The network, played by the lab
group.page: The reader's page
group.rights: Rights
group.cursor: Cursor and journal
group.rereads: Rereading
group.memory: Memory
group.network: Staying connected

guide.first: Press Reply, and watch the notification reach Alice.
guide.choose: "Now break it: press Restart counter, Throttle Alice or Shrink window."
guide.own: The cure is under Fixes. Or press Reset to start afresh.
guide.playing: The lab is running the experiment for you.
guide.paused: The view is paused. Return to the present to see what to do next.
guide.cursor: Alice has no cursor yet. Press Reply to give her one.
guide.miss: Press Reply, so that Alice has something to miss.
guide.return: Press Bring Alice online, and see what the server makes of her request.
guide.reconnecting: Wait a few seconds. The browser reconnects by itself.
guide.fixed: Compare this with the preset `basic` under Fixes, or try another fault.
guide.restart.again: Alice has a cursor. Press Restart counter, and see what it means to the new broker.
guide.restart.luck: The server noticed only because her cursor was ahead. To fool it, press Take Alice offline.
guide.restart.pass: Press Reply until the new counter reaches Alice's old cursor.
guide.restart.far: The server noticed only because her cursor was ahead. Press Reset, and try with a single reply.
guide.restart.done: A notification was lost, and no resync told of that loss. Under Fixes choose `production`, then press Run it again.
guide.throttle.burst: Alice reads slowly now. Press Burst, and watch her buffer.
guide.throttle.draining: Alice is reading at the link's pace. Watch her row on the strip, and her buffer.
guide.throttle.done: "Now outrun the window too: send 1,000 replies from More. Or change `slowReader` under Fixes."
guide.shrink.away: The window matters only to a reader who was away. Press Take Alice offline.
guide.shrink.overrun: Press Burst, so that Alice misses more than the window keeps.
guide.shrink.done: Alice was told, and her page did nothing. Under Fixes set `onResync` to `refetch`.
guide.room: "Alice cannot see the chosen ticket, so its replies never reach her. Choose #17 in the list beside Burst."
guide.obstructed: A fault on Alice's link keeps notifications from her. The cure is under Fixes, or press Reset to start afresh.
guide.pool: Extra tabs hold all of the browser's connections. Under Faults open 0 tabs to close them, or press Reset.
