package textdiff

import (
	"slices"
	"unicode"
	"unicode/utf8"
)

// step is one letter of either text, or of both.
type step struct {
	mark   Mark
	letter rune
}

// An alignment is the cheapest under these costs. A page is far likelier to lose text than to invent it, and loses
// it in runs that begin where words do.
const (
	lostLetterCost  = 1
	lossCost        = 20
	midWordLossCost = 30
	extraLetterCost = 45
)

// maxCells bounds the table of costs. Two answers of 500 letters fit.
const maxCells = 300_000

// align returns the letters of both texts in order.
func align(written, shown []rune) (steps []step) {
	same := 0
	for same < min(len(written), len(shown)) && written[same] == shown[same] {
		same++
	}
	// The loss of "the " before "thing" must not be marked as that of "e th".
	for same > 0 && same < len(shown) && unicode.IsLetter(written[same-1]) {
		same--
	}
	steps = appendSteps(steps, Same, shown[:same])
	isUnrelated := len(shown) > 3*len(written)
	if written, shown = written[same:], shown[same:]; isUnrelated || len(written)*len(shown) > maxCells {
		return appendSteps(appendSteps(steps, Extra, shown), Unshown, written)
	}
	return slices.Concat(steps, newTable(written, shown).steps())
}

func appendSteps(steps []step, mark Mark, letters []rune) []step {
	for _, letter := range letters {
		steps = append(steps, step{mark, letter})
	}
	return steps
}

// table holds, at [w][s], the cost of aligning written[w:] with shown[s:]. The end of written costs nothing to leave.
type table struct {
	written, shown []rune
	cells          [][]cell
}

// cell has two costs, since a loss that has begun is cheaper to go on with than a new one.
type cell struct{ afterMatch, inLoss int32 }

func newTable(written, shown []rune) *table {
	t := &table{written, shown, make([][]cell, len(written)+1)}
	for w := len(written); w >= 0; w-- {
		t.cells[w] = make([]cell, len(shown)+1)
		for s := len(shown) - 1; s >= 0; s-- {
			_, t.cells[w][s].afterMatch = t.cheapest(w, s, false)
			_, t.cells[w][s].inLoss = t.cheapest(w, s, true)
		}
	}
	return t
}

// cheapest returns the best next step from a place, with the cost of it and of all that follows.
func (t *table) cheapest(w, s int, inLoss bool) (mark Mark, cost int32) {
	mark, cost = Extra, extraLetterCost+t.cells[w][s+1].afterMatch
	if w == len(t.written) {
		return mark, cost
	}
	loss := lostLetterCost + t.cells[w+1][s].inLoss
	switch {
	case inLoss:
	case w == 0 || t.written[w] <= ' ' || t.written[w-1] <= ' ':
		loss += lossCost
	default:
		loss += midWordLossCost
	}
	if loss < cost {
		mark, cost = Lost, loss
	}
	if match := t.cells[w+1][s+1].afterMatch; t.written[w] == t.shown[s] && match <= cost {
		mark, cost = Same, match
	}
	return mark, cost
}

func (t *table) steps() (steps []step) {
	w, s, mark := 0, 0, Same
	for s < len(t.shown) {
		switch mark, _ = t.cheapest(w, s, mark == Lost); {
		case t.shown[s] == utf8.RuneError && mark != Same:
			mark, steps, s = Broken, append(steps, step{Broken, t.shown[s]}), s+1
		case mark == Lost:
			steps, w = append(steps, step{Lost, t.written[w]}), w+1
		case mark == Same:
			steps, w, s = append(steps, step{Same, t.shown[s]}), w+1, s+1
		default:
			steps, s = append(steps, step{Extra, t.shown[s]}), s+1
		}
	}
	if mark == Broken && w < len(t.written) { // the page's text ends with what is left of this letter
		steps, w = append(steps, step{Lost, t.written[w]}), w+1
	}
	return appendSteps(steps, Unshown, t.written[w:])
}
