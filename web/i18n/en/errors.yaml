# Each string says what went wrong, and then what to do.
error.unknown: Something went wrong that the lab has no explanation for. Try again, or reload the page.
error.number: "`{name}` must be a whole number. Enter one, and try again."
error.interrupted: The connection to the lab dropped before it answered. The log shows whether the action took effect.
error.busy: Too many actions are waiting for the lab. Try again when it answers.
error.stalled: The run gave up, because what its next step waits for did not happen. Start it again, or press Reset.
error.nothing: There is no experiment to run again yet. Break something first.
error.damaged: This link is damaged or cut short. Ask for it again.
error.large: "This experiment is too long: the limits are 200 steps and 16 KiB. Reset, and try a shorter one."
error.newer: This link was made by a newer SSE Lab. Open it there, or upgrade this one.
error.outbox: Too many messages were waiting for an acknowledgement. Send this one again when they are through.
error.unacknowledged: No acknowledgement came, so the page has stopped trying. If the message is not in the chat, send it again.

# One string for each of protocol.RefusalCodes.
refusal.malformed: The lab could not read this action. If it came from a link or a lesson, tell its author.
refusal.unknown-action: This lab has no action `{value}`. If it came from a link or a lesson, tell its author.
refusal.unknown-setting: This lab has no setting `{value}`. If it came from a link or a lesson, tell its author.
refusal.out-of-range: "`{field}` cannot be “{value}”. Enter a whole number from {min} to {max}."
refusal.out-of-range.or-zero: "`{field}` cannot be “{value}”. Enter a whole number from {min} to {max}, or 0 to turn it off."
refusal.not-a-choice: "`{field}` cannot be “{value}”. Choose one of these: {choices}."
refusal.too-long: The text takes {size} {size|byte|bytes}, and the limit is {limit}. Shorten it.
refusal.too-many-chunks: The bytes come in {size} {size|piece|pieces}, and the limit is {limit}. Join some of them.
refusal.empty: There is nothing to send. Type some text first.
refusal.bad-hex: "“{value}” is not a list of bytes. Write each byte as two hexadecimal digits."
refusal.bad-status: The lab cannot refuse a stream with the status “{value}”. Enter 204, or a status from 400 to 599.
refusal.lab-gone: This lab has ended. Reload the page to get a new one.
refusal.no-stream: "{who} has no open stream to write into. Wait until the page is connected, and try again. If it is offline or closed, bring it back first."
refusal.signed-out: "{whose} session has ended. Sign {whom} in, and try again."
refusal.room-forbidden: "{who} may not enter {room}. Choose another ticket, or give {to} access to this one."
refusal.no-such-room: There is no such ticket. Choose one from the list.
refusal.stale-page: The lab was reset after this page had loaded. Reload the page.
refusal.too-fast: The lab takes up to {limit} {limit|action|actions} a second. Wait a moment, and try again.
refusal.too-many-streams: This lab already has {limit} open {limit|stream|streams}, which is its limit. Close an extra tab or a curl, and try again.
refusal.too-many-chats: This lab already has {limit} open {limit|chat|chats}, which is its limit. Close one, and try again.
refusal.too-many-delays: The lab is already delaying {limit} {limit|reread|rereads}. Wait until they are answered, and try again.
refusal.id-taken: Another lab already has this address. Reload the page to get a new one.
refusal.too-many-labs: Your network address already has {limit} {limit|lab|labs}, which is the limit. Close the lab's other tabs, and try again in a few minutes.
refusal.server-full: The server has no room for another lab. Try again in a few minutes.
refusal.shutting-down: The server is shutting down. Try again in a minute.
refusal.memory-budget: The lab has run out of the memory set aside for it. Let the queues drain or press Reset, and try again.
refusal.too-many-connections: The server has no room for another connection. Close any extra streams, and try again in a minute.
refusal.journal-limit: The server has no room for another durable journal. Try again in a few minutes, or set `ids` to `epoch`.
refusal.journal-busy: The durable journal is too busy just now. Wait a moment, and try again.
refusal.journal-unavailable: The server cannot reach NATS, which keeps the durable journal. Try again later, or set `ids` to `epoch`.
