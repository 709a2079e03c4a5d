group.crowd: The crowd
control.crowd: Bring a crowd
help.crowd: The lab plays this many more subscribers, up to 500. Restart the broker to see them come back. A value of 0 sends them away.
field.size: subscribers
log.do.crowd: connect a crowd of {n}
log.do.crowd.off: send the crowd away
story.do.crowd: The broker now has a crowd of {n}, played by the lab. A restart would cut them all off at once.
story.do.crowd.off: The lab has no crowd now.

setting.crowdWaitMs: How long each page of the crowd waits before it tries to connect again, from 250 to 8,000 ms.
setting.crowdBackoff.false: The crowd's wait stays the same after a refusal.
setting.crowdBackoff.true: The crowd's wait doubles after a refusal, up to four times the first.
setting.crowdJitter.false: Each page of the crowd waits the whole time.
setting.crowdJitter.true: Each page of the crowd waits a random part of the time.

crowd.title: The crowd's attempts to connect
crowd.accepted: accepted
crowd.refused: refused
crowd.limit: "limit: {capacity} per ¼ s"
crowd.played: The lab plays these {size} pages inside the server. Each is a real subscriber of your broker, with no network connection.
crowd.table: The numbers, by the second
crowd.when: after the restart
crowd.now.calm: All {size} are connected.
crowd.now.cut: The restart has cut off all {size}.
crowd.now.storming: "{back} of {size} are back at {time}. Refusals: {refused}."
crowd.now.stranded: "{out} of {size} are still out at {time}. Refusals: {refused}."
crowd.now.back: "All {size} are back in {time}. Refusals: {refused}."

log.who.crowd: crowd
log.crowd.cut: all {size} lose their streams
log.crowd.storming: "after {time}: {back} of {size} back, {refused} {refused|attempt|attempts} refused"
log.crowd.stranded: "after {time}: {out} of {size} still out, {refused} {refused|attempt|attempts} refused; the lab plays no further"
log.crowd.back: "after {time}: all {size} back, {refused} {refused|attempt|attempts} refused"
story.crowd.cut: The restart cut off the whole crowd in the same instant. Each page waits, and then tries again.
story.crowd.storming: The crowd is coming back. The server takes {capacity} in a quarter of a second, and whoever it refuses waits and tries again.
story.crowd.stranded: As many as {peak} came in one quarter of a second, and the server can take {capacity}. After {time}, where the lab stops playing them, {out} still had no stream.
story.crowd.back: The whole crowd was back in {time}. At most {peak} came in one quarter of a second, and the server can take {capacity}.
seq.crowd.cut: a crowd of {size} is cut off
seq.crowd.stranded: "{out} of the crowd are still out"
seq.crowd.back: the whole crowd is back
