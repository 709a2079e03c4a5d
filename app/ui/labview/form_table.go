package labview

import (
	"example.com/sselab/app/protocol"
	"example.com/sselab/app/widget"
)

type fieldKind uint8

const (
	numberField fieldKind = iota
	roomField
	lineField
	linesField
	flagField
)

// field is an input of a form. Its name is the action's own.
type field struct {
	name, initial string
	kind          fieldKind
}

// formFields lists the inputs of each form that has any. A form sends the action of its name.
var formFields = map[widget.Control][]field{
	"reply":    {{"room", string(protocol.Ticket17), roomField}, {"count", "1000", numberField}},
	"throttle": {{"bytesPerSecond", "2000", numberField}},
	"shrink":   {{"window", "5", numberField}},
	"refuse":   {{"status", "502", numberField}},
	"proxy":    {{"bufferBytes", "4096", numberField}, {"idleTimeoutMs", "0", numberField}},
	"delay":    {{"ms", "4000", numberField}},
	"inject":   {{"text", "data: hello\n\n", linesField}},
	"access":   {{"room", string(protocol.Ticket21), roomField}},
	"reload":   {{"pauseMs", "4000", numberField}},
	"tabs":     {{"count", "5", numberField}},
	"say": {
		{"room", string(protocol.Ticket17), roomField}, {"text", "Hello", lineField},
		{"loseAck", "true", flagField}, {"key", "false", flagField},
	},
}
