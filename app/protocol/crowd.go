package protocol

// A crowd is many subscribers that the server plays, to show what a restart does to a busy service.
// A storm is their return after a restart. The lab counts it in slots of time.
const (
	MaxCrowd = 500
	// SlotMs is the length of a slot, and SlotCapacity how many of the crowd the server takes in one.
	SlotMs       = 250
	SlotCapacity = 30
	// StormSlots is how long a storm is played. Whoever is still out then stays out until the next restart.
	StormSlots = 32
	StormMs    = StormSlots * SlotMs
)

// Crowd is how the crowd stands, and how its latest storm has gone.
type Crowd struct {
	Size      int `json:"size"`
	Connected int `json:"connected"`

	Storming bool `json:"storming,omitempty"` // some are out, and still trying
	// Played is how many slots of the latest storm are over.
	Played int                  `json:"played,omitempty"`
	Slots  [StormSlots]Arrivals `json:"slots,omitzero"`
}

// Arrivals is the attempts to connect in one slot, or in several.
type Arrivals struct {
	Accepted int `json:"accepted,omitempty"`
	Refused  int `json:"refused,omitempty"`
}

// Attempts is all of them.
func (a Arrivals) Attempts() int { return a.Accepted + a.Refused }

// HasStorm says whether a restart has cut the crowd off since it joined.
func (c *Crowd) HasStorm() bool { return c.Storming || c.Played > 0 }

// Out is how many of the crowd have no stream.
func (c *Crowd) Out() int { return c.Size - c.Connected }

// Total adds up the slots of the latest storm.
func (c *Crowd) Total() (total Arrivals) {
	for _, slot := range c.Slots {
		total.Accepted += slot.Accepted
		total.Refused += slot.Refused
	}
	return total
}

// Peak is the most attempts in one slot of the latest storm.
func (c *Crowd) Peak() (peak int) {
	for _, slot := range c.Slots {
		peak = max(peak, slot.Attempts())
	}
	return peak
}
