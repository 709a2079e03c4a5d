package class

// Refusal is the body of every error from a class route. An answer without a Code is not ours, but a proxy's.
type Refusal struct {
	Message string      `json:"error"` // in English
	Code    RefusalCode `json:"code"`
	Limit   int         `json:"limit,omitempty"`
}

func (r *Refusal) Error() string { return r.Message }

// RefusalCode names the cause of a refusal.
type RefusalCode string

// The causes of a refusal.
const (
	Malformed     RefusalCode = "malformed"
	BadName       RefusalCode = "bad-name"  // empty, or longer than Limit
	BadTitle      RefusalCode = "bad-title" // longer than Limit
	NoSuchLesson  RefusalCode = "no-such-lesson"
	TooLarge      RefusalCode = "too-large"
	SecretNeeded  RefusalCode = "secret-needed"
	WrongSecret   RefusalCode = "wrong-secret"
	WrongKey      RefusalCode = "wrong-key"     // the teacher's key, a ticket or a return code
	NoSuchClass   RefusalCode = "no-such-class" // it never was, has expired or was deleted
	NoSuchLearner RefusalCode = "no-such-learner"
	Removed       RefusalCode = "removed" // this learner has left, or was removed
	NameTaken     RefusalCode = "name-taken"
	Closed        RefusalCode = "closed"
	ClassFull     RefusalCode = "class-full"  // Limit
	ServerFull    RefusalCode = "server-full" // Limit, in classes
	TooFast       RefusalCode = "too-fast"
	TooManyBoards RefusalCode = "too-many-boards" // Limit
	NewerFormat   RefusalCode = "newer-format"    // a newer SSE Lab stored this class
	Unavailable   RefusalCode = "unavailable"     // the store is not working; try again
)
