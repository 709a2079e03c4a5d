package symptoms

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
)

const (
	// stemLength is how many letters of a word are compared, so that "reconnects" finds "reconnecting".
	stemLength = 5
	// complaintWeight is how much more a word counts in a complaint than in its causes.
	complaintWeight = 4
)

// Search returns the symptoms that fit the words, the closest first. A word that few symptoms have counts for most,
// so "the" and "it" decide nothing. Symptoms that fit less than half as well as the best are left out,
// unless they have every word.
func (g *Guide) Search(query string) []Symptom {
	complaints, causes := make([][]string, len(g.Symptoms)), make([][]string, len(g.Symptoms))
	for i, s := range g.Symptoms {
		complaints[i] = stems(s.Complaint + " " + strings.Join(s.Also, " "))
		for _, c := range s.Causes {
			causes[i] = append(causes[i], stems(string(c.Cause+" "+c.Tell+" "+c.Fix))...)
		}
	}
	scores, best := map[string]float64{}, 0.0
	words, matches := stems(query), map[string]int{}
	for _, stem := range words {
		weights := map[string]float64{}
		for i, s := range g.Symptoms {
			if slices.Contains(complaints[i], stem) {
				weights[s.ID] = complaintWeight
			} else if slices.Contains(causes[i], stem) {
				weights[s.ID] = 1
			}
		}
		for id, weight := range weights {
			scores[id] += weight / float64(len(weights))
			matches[id]++
			best = max(best, scores[id])
		}
	}
	found := slices.DeleteFunc(slices.Clone(g.Symptoms), func(s Symptom) bool {
		return scores[s.ID] <= best/2 && matches[s.ID] < max(len(words), 1)
	})
	slices.SortStableFunc(found, func(a, b Symptom) int { return cmp.Compare(scores[b.ID], scores[a.ID]) })
	return found
}

func stems(text string) []string {
	text = strings.ReplaceAll(strings.ToLower(text), "ё", "е")
	words := strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	for i, word := range words {
		letters := []rune(strings.TrimSuffix(word, "s"))
		words[i] = string(letters[:min(len(letters), stemLength)])
	}
	return words
}
