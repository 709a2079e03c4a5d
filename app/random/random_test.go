package random_test

import (
	"regexp"
	"testing"

	"example.com/sselab/app/random"
)

func TestTextIsBase32AndNeverRepeats(t *testing.T) {
	base32, seen := regexp.MustCompile(`^[A-Z2-7]{26}$`), map[string]bool{}
	for range 1000 {
		text := random.Text()
		if !base32.MatchString(text) || seen[text] {
			t.Fatalf("%q is malformed, or came twice", text)
		}
		seen[text] = true
	}
}
