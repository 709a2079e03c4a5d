// Package class is what a browser and the server say to each other about a class: its codes, a learner's
// check-in and the teacher's board. Only making a class, its gradebook and its deletion are public.
package class

import (
	"strings"
	"unicode"
)

// Alphabet is the characters of a code. It leaves out whatever a projector or handwriting turns into
// something else: 0 O Q, 1 I L, 2 Z, 5 S, 8 B, G beside 6, and U V.
const Alphabet = "ACDEFHJKMNPRTWXY34679"

// The lengths of a class's code and of a learner's own.
const (
	CodeLength       = 8
	ReturnCodeLength = 12
)

// The Cyrillic letters that look like ours, which is what a Russian keyboard makes of a code that was copied by eye.
const (
	cyrillicTwins = "АСЕНКМРТХУ"
	latinTwins    = "ACEHKMPTXY"
)

// CleanCode turns a code as it was typed into the form that is stored. It forgives case, spaces and dashes.
func CleanCode(typed string) string {
	return strings.Map(func(c rune) rune {
		if unicode.IsSpace(c) || strings.ContainsRune("-‐‑–—", c) {
			return -1
		}
		c = unicode.ToUpper(c)
		for i, twin := range []rune(cyrillicTwins) {
			if c == twin {
				return rune(latinTwins[i])
			}
		}
		return c
	}, typed)
}

// IsCode says whether a clean code has that length, and only characters of the alphabet.
func IsCode(clean string, length int) bool {
	return len(clean) == length && strings.Trim(clean, Alphabet) == ""
}

// ShowCode writes a clean code in groups of four, as in "ACDE-FH34".
func ShowCode(clean string) string {
	const group = 4
	if len(clean) <= group {
		return clean
	}
	return clean[:group] + "-" + ShowCode(clean[group:])
}
