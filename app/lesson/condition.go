package lesson

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/sselab/app/audit"
)

// Condition is a statement about a lab: "alice.verdict == stale", "alice.received < published",
// "alice.missed >= 1 or alice.resyncs >= 1". A count runs from the start of the attempt or,
// after the word "new", from when the check above was met.
type Condition struct {
	text  string
	anyOf []comparison
}

type comparison struct {
	left, right operand
	operator    string
}

var operators = []string{"==", "!=", ">=", "<=", ">", "<"}

// ParseCondition reads a condition. Its error says what would be right.
func ParseCondition(text string) (Condition, error) {
	c := Condition{text: strings.Join(strings.Fields(text), " ")}
	for part := range strings.SplitSeq(c.text, " or ") {
		one, err := parseComparison(part)
		if err != nil {
			return c, err
		}
		c.anyOf = append(c.anyOf, one)
	}
	return c, nil
}

func parseComparison(text string) (c comparison, err error) {
	words := strings.Fields(text)
	at := slices.IndexFunc(words, func(word string) bool { return slices.Contains(operators, word) })
	if at < 0 || !isOperand(words[:at]) || !isOperand(words[at+1:]) {
		return c, fmt.Errorf("%.60q is not a condition; write a measure, one of %s and a value, "+
			"with spaces between: alice.missed >= 1", text, strings.Join(operators, " "))
	}
	if c.left, err = parseMeasure(words[:at]); err != nil {
		return c, err
	}
	c.operator = words[at]
	var found bool
	c.right, found = c.parseRight(words[at+1:])
	switch values := c.left.measure.Words; {
	case values != nil && (!found || c.operator != "==" && c.operator != "!="):
		return c, fmt.Errorf("compare %s by == or != with one of %s", c.left.name, strings.Join(values, ", "))
	case !found:
		return c, fmt.Errorf("%s is a number; compare it with a whole number or another such measure, not %.40q",
			c.left.name, strings.Join(words[at+1:], " "))
	}
	return c, nil
}

func isOperand(words []string) bool { return len(words) == 1 || len(words) == 2 && words[0] == "new" }

// parseRight reads a value of the left side's kind, or another measure of that kind.
func (c *comparison) parseRight(words []string) (_ operand, found bool) {
	text, values := strings.Join(words, " "), c.left.measure.Words
	if i := slices.Index(values, text); i >= 0 {
		return constant(i), true
	}
	if n, err := strconv.Atoi(text); err == nil && values == nil {
		return constant(n), true
	}
	other, err := parseMeasure(words)
	return other, err == nil && slices.Equal(other.measure.Words, values)
}

func (c *Condition) holds(s *audit.State, base baseline) bool {
	return slices.ContainsFunc(c.anyOf, func(one comparison) bool { return one.holds(s, base) })
}

func (c *comparison) holds(s *audit.State, base baseline) bool {
	left, right := c.left.value(s, base), c.right.value(s, base)
	switch c.operator {
	case "==":
		return left == right
	case "!=":
		return left != right
	case ">=":
		return left >= right
	case "<=":
		return left <= right
	case ">":
		return left > right
	}
	return left < right
}

// measures lists the operands that are not constants.
func (c *Condition) measures() (list []*operand) {
	for i := range c.anyOf {
		if list = append(list, &c.anyOf[i].left); c.anyOf[i].right.name != "" {
			list = append(list, &c.anyOf[i].right)
		}
	}
	return list
}

// explain tells an author, in English, how the measures of a condition that fails stand.
func (c *Condition) explain(s *audit.State, base baseline) string {
	var values []string
	measures := c.measures()
	for _, o := range measures {
		subject := o.name
		if len(measures) == 1 {
			subject = "it"
		}
		values = append(values, subject+" is "+o.format(o.value(s, base)))
	}
	return c.text + " fails (" + strings.Join(values, ", ") + ")"
}

// MarshalText writes the condition as an author does.
func (c *Condition) MarshalText() ([]byte, error) { return []byte(c.text), nil }

// UnmarshalText is ParseCondition.
func (c *Condition) UnmarshalText(text []byte) (err error) {
	*c, err = ParseCondition(string(text))
	return err
}
