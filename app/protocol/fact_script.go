package protocol

// KindConsole is recorded only by a page that runs a learner's script.
const KindConsole Kind = "console"

// ConsoleFact gives a line of a script's console.
func ConsoleFact(c Console) Fact { return Fact{Kind: KindConsole, Console: &c} }

// Why a learner's script lost a stream.
const (
	ReasonScript    Reason = "script"     // it closed the stream, and only it knows why
	ReasonFetchOver Reason = "fetch-over" // it read the stream with fetch, which never reconnects
)

// Console is a line that a script wrote to its console, or an exception that it did not catch.
type Console struct {
	Level string // the name of the console's method
	Text  string
	Line  int // of the script, or 0
}
