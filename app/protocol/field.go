package protocol

import (
	"encoding/json"
	"errors"
)

// Field is one JSON field of an action.
type Field struct {
	Name     string
	Optional bool
	Input    Input
	Initial  string // what the form starts with; a field with none is not in the form

	decode func(*Action, json.RawMessage) error
	encode func(*Action) ([]byte, error)
	check  func(*Action) error
	empty  func(*Action) bool
}

func (f Field) optional() Field {
	f.Optional = true
	return f
}

func (f Field) inForm(initial string) Field {
	f.Initial = initial
	return f
}

func (f Field) as(input Input) Field {
	f.Input = input
	return f
}

// newField binds a JSON name to its place in Action. kind words the JSON type for errors.
func newField[T any](name, kind string, at func(*Action) *T, empty func(T) bool, check func(T) error) Field {
	return Field{
		Name: name,
		decode: func(a *Action, raw json.RawMessage) error {
			err := json.Unmarshal(raw, at(a))
			if _, mistyped := errors.AsType[*json.UnmarshalTypeError](err); mistyped || string(raw) == "null" {
				return malformed(name, "%s must be %s, not %.40s", name, kind, raw)
			}
			return err
		},
		encode: func(a *Action) ([]byte, error) { return json.Marshal(at(a)) },
		check:  func(a *Action) error { return check(*at(a)) },
		empty:  func(a *Action) bool { return empty(*at(a)) },
	}
}

func isZero[T comparable](value T) bool { return value == *new(T) }

func isEmpty[S ~[]E, E any](list S) bool { return len(list) == 0 }

func numberField(name string, r Range, at func(*Action) *int) Field {
	return newField(name, r.String(), at, isZero, func(n int) error { return r.check(name, n) })
}

func flagField(name string, at func(*Action) *bool) Field {
	return newField(name, "true or false", at, isZero, func(bool) error { return nil }).as(FlagInput)
}

func stringField(name string, limit int, at func(*Action) *string) Field {
	return newField(name, "a string", at, isZero, func(s string) error { return checkSize(name, len(s), limit) }).
		as(LineInput)
}

func choiceField[T ~string](name string, at func(*Action) *T, choices ...T) Field {
	return newField(name, "one of "+join(choices), at, isZero,
		func(v T) error { return checkChoice(name, v, choices) })
}

func countField(least, most int) Field {
	return numberField("count", Range{Min: least, Max: most}, func(a *Action) *int { return &a.Count })
}

func textField(limit int) Field {
	return stringField("text", limit, func(a *Action) *string { return &a.Text })
}

var (
	readerField   = choiceField("reader", func(a *Action) *Reader { return &a.Reader }, Readers[:]...)
	roomField     = choiceField("room", func(a *Action) *Room { return &a.Room }, Rooms[:]...).as(RoomInput)
	settingsField = newField("settings", `an object such as {"window":5}`,
		func(a *Action) *Patch { return &a.Settings }, isEmpty, Patch.Check)
	chunksField = newField("chunksHex", "a list of hex strings",
		func(a *Action) *[]string { return &a.ChunksHex }, isEmpty, checkChunks)
)
