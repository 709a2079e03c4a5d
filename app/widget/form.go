package widget

import (
	"cmp"
	"encoding/json"
	"slices"
	"strconv"

	"example.com/sselab/app/audit"
	"example.com/sselab/app/protocol"
	"example.com/sselab/app/random"
)

// Form is a control as a learner has filled it in.
type Form struct {
	Control Control
	Reader  protocol.Reader
	Value   func(protocol.Field) string // what one of the control's Inputs holds now
}

// NotANumber is the error for a number input that holds something else.
type NotANumber struct{ Field string }

func (e NotANumber) Error() string { return e.Field + " must be a whole number" }

// Inputs lists the fields that the control's form asks for. A key, which only qualifies the rest, comes last.
func (c Control) Inputs() (inputs []protocol.Field) {
	action := c.describe().action
	for _, change := range action.Settings {
		inputs = append(inputs, protocol.Field{Name: change.Name, Initial: change.Value})
	}
	var keys []protocol.Field
	for _, field := range action.Usage().Fields {
		if field.Input == protocol.KeyInput {
			keys = append(keys, field)
		} else if field.Initial != "" {
			inputs = append(inputs, field)
		}
	}
	return slices.Concat(inputs, keys)
}

// grant is what the access form is called while the reader lacks the room.
const grant = "grant"

// Name is the control's own, or that of its opposite where that is the thing to do now.
func (f Form) Name(live *audit.State) string {
	switch verb, r := f.Control.describe().action.Do, live.Reader(f.Reader); {
	case !live.Ready:
	case verb == protocol.Logout && !r.SignedIn:
		return string(protocol.Login)
	case verb == protocol.Access && !r.MayEnter(protocol.Room(f.Value(f.Control.Inputs()[0]))):
		return grant
	}
	return string(f.Control)
}

// Action returns what the form sends now. It goes through JSON, so that it is checked as anyone's action is.
func (f Form) Action(live *audit.State) (protocol.Action, error) {
	fields, err := f.fields()
	if err != nil {
		return protocol.Action{}, err
	}
	usage, name := f.Control.describe().action.Usage(), f.Name(live)
	verb := usage.Verb
	switch {
	case verb == protocol.Set:
		settings, _ := json.Marshal(fields)
		fields = map[string]json.RawMessage{"settings": settings}
	case verb == protocol.Access:
		fields["allow"] = json.RawMessage(strconv.FormatBool(name == grant))
	case name != string(f.Control):
		verb = cmp.Or(usage.UndoneBy, verb)
	}
	fields["do"] = quoted(string(verb))
	if usage.Takes("reader") {
		fields["reader"] = quoted(string(f.Reader))
	}
	data, _ := json.Marshal(fields)
	return protocol.ParseAction(data)
}

func (f Form) fields() (map[string]json.RawMessage, error) {
	fields := map[string]json.RawMessage{}
	for _, field := range f.Control.Inputs() {
		switch value := f.Value(field); field.Input {
		case protocol.KeyInput:
			if value == "true" {
				fields[field.Name] = quoted(random.Text())
			}
		case protocol.FlagInput:
			fields[field.Name] = json.RawMessage(value)
		case protocol.NumberInput:
			n, err := strconv.Atoi(value)
			if err != nil {
				return nil, NotANumber{field.Name}
			}
			fields[field.Name] = json.RawMessage(strconv.Itoa(n))
		case protocol.RoomInput, protocol.LineInput, protocol.LinesInput:
			fields[field.Name] = quoted(value)
		}
	}
	return fields, nil
}

func quoted(text string) json.RawMessage {
	data, _ := json.Marshal(text)
	return data
}
