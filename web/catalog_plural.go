package web

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/sselab/app/i18n"
)

// maxPluralConditions allows the six forms that the richest languages have.
const maxPluralConditions = 5

// pluralRelation is a comparison in the notation of Unicode CLDR's plural rules, cut down to whole numbers.
var pluralRelation = regexp.MustCompile(
	`^n ?(?:% ?(10|100))? ?(!?=) ?(\d\d?(?:\.\.\d\d?)?(?:, ?\d\d?(?:\.\.\d\d?)?)*)$`)

// pluralTable applies a language's rule to every number that a table lists. The rule has a condition for each form
// but the last. A number takes the form of the first condition that it meets, or else the last form.
func pluralTable(conditions []string) (i18n.Plural, error) {
	if len(conditions) > maxPluralConditions {
		return "", fmt.Errorf("plural has %d conditions; the limit is %d", len(conditions), maxPluralConditions)
	}
	table := make([]byte, i18n.PluralTableSize)
	for n := range table {
		table[n] = '0' + byte(len(conditions))
		for form, condition := range slices.Backward(conditions) {
			met, err := meets(n, condition)
			if err != nil {
				return "", err
			}
			if met {
				table[n] = '0' + byte(form)
			}
		}
	}
	return i18n.Plural(table), nil
}

// meets reads the whole condition even when its answer is known, so that no mistake in it goes unreported.
func meets(n int, condition string) (met bool, err error) {
	for alternative := range strings.SplitSeq(strings.Join(strings.Fields(condition), " "), " or ") {
		all := true
		for relation := range strings.SplitSeq(alternative, " and ") {
			parts := pluralRelation.FindStringSubmatch(relation)
			if parts == nil {
				return false, fmt.Errorf("cannot read %q in plural; compare n, n %% 10 or n %% 100 with numbers "+
					"below 100, as in: n %% 10 = 2..4 and n %% 100 != 12, 13, 14", relation)
			}
			value := n
			if modulus, _ := strconv.Atoi(parts[1]); modulus > 0 {
				value %= modulus
			}
			all = all && inRanges(value, parts[3]) == (parts[2] == "=")
		}
		met = met || all
	}
	return met, nil
}

// inRanges says whether n is in a list such as "1, 5..9".
func inRanges(n int, list string) bool {
	return slices.ContainsFunc(strings.Split(list, ","), func(item string) bool {
		bounds := strings.Split(strings.TrimSpace(item), "..")
		low, _ := strconv.Atoi(bounds[0])
		high, _ := strconv.Atoi(bounds[len(bounds)-1])
		return low <= n && n <= high
	})
}
