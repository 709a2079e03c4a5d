package i18n

// PluralTableSize is how many numbers a Plural lists: those below 100, and then one for each pair of last digits.
const PluralTableSize = 200

// Plural says which form of a counted word suits each whole number. It holds a digit for each number below
// PluralTableSize. The server works it out from the language's rule, so the frontend needs no parser for rules.
type Plural string

// Form is the index of the form that suits n. Numbers from 100 on are alike if their last two digits are.
func (p Plural) Form(n int) int {
	if n = max(n, -n); n >= 100 {
		n = 100 + n%100
	}
	if n < 0 || n >= len(p) {
		return 0
	}
	return int(p[n] - '0')
}

// Forms is how many forms a counted word has.
func (p Plural) Forms() int {
	forms := 1
	for n := range len(p) {
		forms = max(forms, p.Form(n)+1)
	}
	return forms
}
