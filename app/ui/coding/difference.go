package coding

import (
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/ui/kit"
)

const (
	// contextLines is how many unchanged lines stand on each side of a change.
	contextLines = 2
	// maxCompared bounds the table of a comparison. Lines past it count as changed.
	maxCompared = 1000
)

// change is one line of a comparison.
type change struct {
	sign byte // ' ', '-' for the learner's alone, or '+' for the solution's alone
	line string
}

// compare lists the lines of both texts, keeping as many in common as it can. Indentation is no difference.
func compare(own, solution string) (changes []change) {
	a, b := strings.Split(strings.TrimSpace(own), "\n"), strings.Split(strings.TrimSpace(solution), "\n")
	same := func(i, j int) bool { return strings.TrimSpace(a[i]) == strings.TrimSpace(b[j]) }
	rows, columns := min(len(a), maxCompared), min(len(b), maxCompared)
	// common[i][j] is how many lines a[i:] and b[j:] can have in common.
	common := make([][]uint16, rows+1)
	for i := rows; i >= 0; i-- {
		common[i] = make([]uint16, columns+1)
		for j := columns - 1; j >= 0 && i < rows; j-- {
			if common[i][j] = max(common[i+1][j], common[i][j+1]); same(i, j) {
				common[i][j] = common[i+1][j+1] + 1
			}
		}
	}
	for i, j := 0, 0; i < len(a) || j < len(b); {
		switch compared := i < rows && j < columns; {
		case compared && same(i, j):
			changes = append(changes, change{' ', a[i]})
			i, j = i+1, j+1
		case i < len(a) && (!compared || common[i+1][j] >= common[i][j+1]):
			changes = append(changes, change{'-', a[i]})
			i++
		default:
			changes = append(changes, change{'+', b[j]})
			j++
		}
	}
	return changes
}

// difference shows what would turn the learner's code into the solution. It follows the editor.
type difference struct {
	app.Compo
	Env           *kit.Env
	Own, Solution string
}

const differenceID = "code-difference"

func (d *difference) OnMount(ctx app.Context) {
	ctx.Defer(func(app.Context) { scrollTo(differenceID) })
}

func (d *difference) Render() app.UI {
	changes := compare(d.Own, d.Solution)
	isChange := func(c change) bool { return c.sign != ' ' }
	var rows []app.UI
	skipping := false
	for i, c := range changes {
		near := slices.ContainsFunc(changes[max(i-contextLines, 0):min(i+contextLines+1, len(changes))], isChange)
		switch {
		case c.sign == '-':
			rows = append(rows, app.Del().Text(c.line))
		case c.sign == '+':
			rows = append(rows, app.Ins().Text(c.line))
		case near:
			rows = append(rows, app.Span().Text(c.line))
		case !skipping:
			rows = append(rows, app.Span().Class("skipped").Text("⋯"))
		}
		skipping = !near
	}
	about := "code.difference.about"
	if !slices.ContainsFunc(changes, isChange) {
		about, rows = "code.difference.none", nil
	}
	return app.Section().ID(differenceID).Class("card stack difference").Body(
		app.P().Body(app.Strong().Text(d.Env.T("code.difference")+" "), app.Span().Class("note").Text(d.Env.T(about))),
		app.Pre().TabIndex(0).Hidden(rows == nil).Body(app.Code().Body(rows...)),
	)
}
