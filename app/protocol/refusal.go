package protocol

import "fmt"

// Refusal is the error for anything that the lab, or the validation of an action, turns down. Nothing has changed.
// A page words it in the learner's language from Code and Details. Message is English, for the API and for authors.
type Refusal struct {
	// Status is the HTTP status that fits. The API fills it in as it sends the refusal; until then it is 0.
	Status  int            `json:"status"`
	Message string         `json:"message"`
	Code    RefusalCode    `json:"code,omitempty"`
	Details RefusalDetails `json:"details,omitzero"`
}

func (r *Refusal) Error() string { return r.Message }

// NewRefusal makes a refusal whose message is formatted as by fmt.Sprintf.
func NewRefusal(code RefusalCode, details RefusalDetails, format string, args ...any) *Refusal {
	return &Refusal{Code: code, Details: details, Message: fmt.Sprintf(format, args...)}
}

// RefusalDetails holds what a sentence about a refusal needs. Each code lists the fields that it sets.
type RefusalDetails struct {
	Field   string   `json:"field,omitempty"` // the JSON name of an action's field, or a setting's name
	Value   string   `json:"value,omitempty"` // the start of what was given
	Range   Range    `json:"range,omitzero"`
	Choices []string `json:"choices,omitempty"`
	Size    int      `json:"size,omitempty"`
	Limit   int      `json:"limit,omitempty"`
	Reader  Reader   `json:"reader,omitempty"`
	Room    Room     `json:"room,omitempty"`
}

// RefusalCode names the cause of a refusal.
type RefusalCode string

// What can be wrong with an action or a setting.
const (
	RefusedMalformed      RefusalCode = "malformed"       // bad JSON, or a missing, unknown or mistyped Field
	RefusedUnknownAction  RefusalCode = "unknown-action"  // Value
	RefusedUnknownSetting RefusalCode = "unknown-setting" // Value
	RefusedOutOfRange     RefusalCode = "out-of-range"    // Field, Value, Range; also for what is no whole number
	RefusedNotAChoice     RefusalCode = "not-a-choice"    // Field, Value, Choices
	RefusedTooLong        RefusalCode = "too-long"        // Field; Size and Limit in bytes
	RefusedTooManyChunks  RefusalCode = "too-many-chunks" // Field, Size, Limit
	RefusedEmpty          RefusalCode = "empty"           // Field
	RefusedBadHex         RefusalCode = "bad-hex"         // Field, Value
	RefusedBadStatus      RefusalCode = "bad-status"      // Field, Value
)

// What the state of a lab can rule out.
const (
	RefusedLabGone       RefusalCode = "lab-gone"
	RefusedNoStream      RefusalCode = "no-stream"      // Reader
	RefusedSignedOut     RefusalCode = "signed-out"     // Reader
	RefusedRoomForbidden RefusalCode = "room-forbidden" // Reader, Room
	RefusedNoSuchRoom    RefusalCode = "no-such-room"
	RefusedNoSuchDraft   RefusalCode = "no-such-draft"
	RefusedStalePage     RefusalCode = "stale-page" // the page was loaded before the lab's last reset
)

// The limits of one lab.
const (
	RefusedTooFast        RefusalCode = "too-fast"         // Limit, in actions a second
	RefusedTooManyStreams RefusalCode = "too-many-streams" // Limit
	RefusedTooManyChats   RefusalCode = "too-many-chats"   // Limit
	RefusedTooManyDelays  RefusalCode = "too-many-delays"  // Limit
	RefusedTooManyDrafts  RefusalCode = "too-many-drafts"  // Limit
)

// The limits and the state of the server.
const (
	RefusedIDTaken            RefusalCode = "id-taken"
	RefusedTooManyLabs        RefusalCode = "too-many-labs" // Limit, for one address
	RefusedServerFull         RefusalCode = "server-full"   // Limit, in labs
	RefusedShuttingDown       RefusalCode = "shutting-down"
	RefusedMemoryBudget       RefusalCode = "memory-budget"
	RefusedTooManyConnections RefusalCode = "too-many-connections"
	RefusedJournalLimit       RefusalCode = "journal-limit"       // no room for another durable journal
	RefusedJournalBusy        RefusalCode = "journal-busy"        // the durable journal has too much to do just now
	RefusedJournalUnavailable RefusalCode = "journal-unavailable" // NATS did not start, or does not answer
)

// RefusalCodes lists every code, so that tests can check that each has a status and its words.
var RefusalCodes = []RefusalCode{
	RefusedMalformed, RefusedUnknownAction, RefusedUnknownSetting, RefusedOutOfRange, RefusedNotAChoice,
	RefusedTooLong, RefusedTooManyChunks, RefusedEmpty, RefusedBadHex, RefusedBadStatus,
	RefusedLabGone, RefusedNoStream, RefusedSignedOut, RefusedRoomForbidden, RefusedNoSuchRoom, RefusedStalePage,
	RefusedTooFast, RefusedTooManyStreams, RefusedTooManyChats, RefusedTooManyDelays,
	RefusedNoSuchDraft, RefusedTooManyDrafts,
	RefusedIDTaken, RefusedTooManyLabs, RefusedServerFull, RefusedShuttingDown, RefusedMemoryBudget,
	RefusedTooManyConnections, RefusedJournalLimit, RefusedJournalBusy, RefusedJournalUnavailable,
}

// malformed refuses JSON that does not have an action's shape. field is empty when no one field is to blame.
func malformed(field, format string, args ...any) *Refusal {
	return NewRefusal(RefusedMalformed, RefusalDetails{Field: field}, format, args...)
}

// badValue is the details of a value that a field does not take.
func badValue(field, value string) RefusalDetails {
	return RefusalDetails{Field: field, Value: fmt.Sprintf("%.40s", value)}
}
