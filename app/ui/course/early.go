package course

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/lesson"
)

// answersEarly says whether the prerendered page takes an answer before the frontend has come; web/js/boot.js does
// that. An incident's does not, since its fault has not been drawn yet.
func (s *Screen) answersEarly() bool { return app.IsServer && !s.Boot.Lesson.Incident }

// takeEarlyAnswer gives the answer that boot.js has kept, unless the learner had already answered on another visit.
func (s *Screen) takeEarlyAnswer() {
	history := app.Window().Get("history")
	state := history.Get("state")
	if !state.Truthy() || !state.Get("answer").Truthy() {
		return
	}
	id := state.Get("answer").String()
	history.Call("replaceState", nil, "")
	if s.run.Phase() == lesson.Predicting && s.Boot.Lesson.Prediction.Answer(id) != nil {
		s.pressed(func() { s.answer(id) })()
	}
}
