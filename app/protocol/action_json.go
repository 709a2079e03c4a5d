package protocol

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
)

const actionExample = `{"do":"reply","room":"ticket-17"}`

// ParseAction reads one action. It refuses unknown verbs and fields, missing
// fields and values out of range, with a *Refusal that says what would be right.
func ParseAction(data []byte) (Action, error) {
	var given map[string]json.RawMessage
	if err := json.Unmarshal(bytes.TrimPrefix(data, []byte("\ufeff")), &given); err != nil {
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			return Action{}, malformed("", "the action is not valid JSON (%v); send one object such as %s",
				syntax, actionExample)
		}
		return Action{}, malformed("", "an action must be a JSON object such as %s", actionExample)
	}
	var a Action
	if json.Unmarshal(given["do"], &a.Do) != nil {
		return Action{}, malformed("do", `an action needs "do", a string, as in %s`, actionExample)
	}
	usage, err := FindUsage(a.Do)
	if err != nil {
		return Action{}, err
	}
	if err := usage.refuseStrangers(given); err != nil {
		return Action{}, err
	}
	for _, f := range usage.Fields {
		if err := f.read(&a, given[f.Name]); err != nil {
			return Action{}, err
		}
	}
	if usage.rule != nil {
		if err := usage.rule(a); err != nil {
			return Action{}, err
		}
	}
	return a, nil
}

func (f Field) read(a *Action, raw json.RawMessage) error {
	if raw == nil {
		if f.Optional {
			return nil
		}
		return malformed(f.Name, "%s needs the field %q", a.Do, f.Name)
	}
	if err := f.decode(a, raw); err != nil {
		return err
	}
	return f.check(a)
}

func (u Usage) refuseStrangers(given map[string]json.RawMessage) error {
	known := make([]string, 1, 8)
	known[0] = "do"
	for _, f := range u.Fields {
		known = append(known, f.Name)
	}
	for name := range maps.Keys(given) {
		if !slices.Contains(known, name) {
			return malformed("", "unknown field %s; %s takes %s", quote(name), u.Verb, join(known))
		}
	}
	return nil
}

// UnmarshalJSON is ParseAction.
func (a *Action) UnmarshalJSON(data []byte) (err error) {
	*a, err = ParseAction(data)
	return err
}

// MarshalJSON writes the verb's own fields, leaving out optional ones that are empty.
func (a Action) MarshalJSON() ([]byte, error) {
	usage, err := FindUsage(a.Do)
	if err != nil {
		return nil, err
	}
	out := fmt.Appendf(nil, `{"do":%q`, a.Do)
	for _, f := range usage.Fields {
		if f.Optional && f.empty(&a) {
			continue
		}
		value, err := f.encode(&a)
		if err != nil {
			return nil, err
		}
		out = fmt.Appendf(out, ",%q:%s", f.Name, value)
	}
	return append(out, '}'), nil
}
