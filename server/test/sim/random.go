package sim

import (
	"math/rand/v2"
	"strconv"

	"example.com/sselab/app/protocol"
)

// RandomActions draws replies, restarts, drops, outages, throttles, window changes, refusals, blackholes and delays.
func RandomActions(random *rand.Rand, count int) []protocol.Action {
	pick := func(values ...int) int { return values[random.IntN(len(values))] }
	actions := make([]protocol.Action, count)
	for i := range actions {
		reader := protocol.Readers[pick(0, 0, 1)]
		reply := protocol.Action{Do: protocol.Reply, Room: protocol.Rooms[pick(0, 1, 2)],
			Count: pick(1, 1, 1, 2, 3, 12)}
		buffer := protocol.Change{Name: "bufferBytes", Value: strconv.Itoa(pick(256, 16384))}
		window := protocol.Change{Name: "window", Value: strconv.Itoa(pick(0, 1, 2, 5, 100))}
		choices := []protocol.Action{
			reply, reply, reply, reply, reply, reply,
			{Do: protocol.Restart},
			{Do: protocol.Drop, Reader: reader},
			{Do: protocol.Offline, Reader: reader},
			{Do: protocol.Online, Reader: reader},
			{Do: protocol.Throttle, Reader: reader, BytesPerSecond: pick(0, 300, 2000)},
			{Do: protocol.Set, Settings: protocol.Patch{buffer, window}},
			{Do: protocol.Refuse, Reader: reader, Status: pick(500, 502, 503)},
			{Do: protocol.Blackhole, Reader: reader},
			{Do: protocol.Delay, Reader: reader, Ms: pick(100, 2000)},
		}
		actions[i] = choices[random.IntN(len(choices))]
	}
	return actions
}
