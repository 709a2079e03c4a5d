package kit

// Drafts holds what the learner has typed or chosen in fields, by each field's name. It outlives the components,
// so a value is still there after a change of tab or of chat. The zero value is ready to use.
type Drafts struct{ values map[string]string }

// Get returns the field's value, or initial if the learner has not changed it.
func (d *Drafts) Get(field, initial string) string {
	if value, changed := d.values[field]; changed {
		return value
	}
	return initial
}

// Set keeps a value. Field names come from the code, and not from the learner, which bounds their number.
func (d *Drafts) Set(field, value string) {
	if d.values == nil {
		d.values = map[string]string{}
	}
	d.values[field] = value
}
