package protocol

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
)

// Change gives one setting a new value, as text.
type Change struct{ Name, Value string }

// Patch is the "settings" object of a set action.
type Patch []Change

// With returns the settings with a valid patch applied.
func (s Settings) With(p Patch) Settings {
	for _, c := range p {
		if d, err := FindSetting(c.Name); err == nil {
			d.put(&s, c.Value)
		}
	}
	return s
}

// Diff returns the patch that turns s into to.
func (s Settings) Diff(to Settings) Patch {
	var p Patch
	for _, d := range SettingTable {
		if value := d.Get(to); value != d.Get(s) {
			p = append(p, Change{d.Name, value})
		}
	}
	return p
}

// Check reports the first unknown setting or bad value.
func (p Patch) Check() error {
	for _, c := range p {
		d, err := FindSetting(c.Name)
		if err != nil {
			return err
		}
		if err := d.Check(c.Value); err != nil {
			return err
		}
	}
	return nil
}

// MarshalJSON writes each value in its own JSON type.
func (p Patch) MarshalJSON() ([]byte, error) {
	if err := p.Check(); err != nil {
		return nil, err
	}
	out := []byte{'{'}
	for i, c := range p {
		if i > 0 {
			out = append(out, ',')
		}
		d, _ := FindSetting(c.Name)
		value := d.Get(Settings{}.With(Patch{c}))
		if d.word != nil {
			value = strconv.Quote(value)
		}
		out = fmt.Appendf(out, "%q:%s", c.Name, value)
	}
	return append(out, '}'), nil
}

// UnmarshalJSON refuses unknown settings and values of the wrong type or range.
func (p *Patch) UnmarshalJSON(data []byte) error {
	var fields map[string]json.RawMessage
	if json.Unmarshal(data, &fields) != nil {
		return malformed("settings", `settings must be an object such as {"window":5}`)
	}
	*p = nil
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		d, err := FindSetting(name)
		if err != nil {
			return err
		}
		value := string(fields[name])
		if d.word != nil {
			_ = json.Unmarshal(fields[name], &value) // anything but a string stays as it is and fails the check
		} else if value[0] == '"' {
			return malformed(name, "%s takes no quotes: it is a number or true or false, not a string", name)
		}
		*p = append(*p, Change{name, value})
	}
	return p.Check()
}

// SetOne is the action that changes one setting.
func SetOne(name, value string) Action { return Action{Do: Set, Settings: Patch{{name, value}}} }
