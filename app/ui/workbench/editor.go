package workbench

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/i18n"
	"example.com/sselab/app/protocol"
	"example.com/sselab/app/ui/kit"
)

func (s *Screen) editor() app.UI {
	return app.Section().Class("card stack bench-editor").OnDragOver(allowFileDrop).OnDrop(s.openDropped).Body(
		app.H1().Text(s.T("title.workbench")),
		app.P().Body(kit.Prose(s.T("bench.intro"))...),
		app.FieldSet().Class("stack").Disabled(app.IsServer).Body(
			app.Div().Class("row bench-source").Body(
				s.examplePicker(),
				s.button(s.T("bench.open"), "open", s.chooseFile).Class("small"),
				s.button(s.T("bench.clear"), "clear", s.clear).Class("small"),
				app.Input().Type("file").Hidden(true).DataSet("bench", "file").OnChange(s.openChosen),
			),
			app.P().Class("note").DataSet("bench", "about").
				Body(append(kit.Prose(s.aboutText()+" "), s.lessonLink(exampleLessons[s.work.example]))...),
			s.textBox(),
			s.warning(),
			kit.When(!s.report.exact, s.typingOptions),
			kit.When(len(s.report.stream) <= protocol.MaxWorkbenchBytes, s.splitOptions),
			app.Div().Class("row").Body(
				s.button(s.T("bench.send"), "send", s.send).Class("primary").
					Aria("disabled", s.report.unsendable != ""),
				app.Span().Class("note").DataSet("bench", "measure").Text(s.measure()),
			),
		),
	)
}

func (s *Screen) button(label, name string, press func()) app.HTMLButton {
	return kit.Button(label, name, press).DataSet("bench", name)
}

func field(label string, control app.UI) app.UI {
	return app.Label().Class("row").Body(app.Span().Text(label), control)
}

func (s *Screen) aboutText() string {
	switch d := s.work.draft; {
	case s.work.example != "":
		return s.T("bench.point." + s.work.example)
	case !fitsTextBox(d.text):
		return s.T("bench.preview", i18n.S("size", s.Bytes(len(d.text))))
	case d.file != "":
		return s.T("bench.file.point")
	}
	return s.T("bench.own.point")
}

func (s *Screen) warning() app.UI {
	text := s.rejected
	if text == "" && s.unsaved {
		text = s.T("bench.unsaved")
	}
	return kit.When(text != "", func() app.UI {
		return app.P().Class("notice bad").Role("alert").DataSet("bench", "warning").
			Body(app.Span().Body(kit.Prose(text)...))
	})
}

func (s *Screen) measure() string {
	if r := s.report; r.unsendable == "" {
		return s.T("bench.measure", i18n.N("bytes", len(r.stream)), i18n.N("writes", len(r.writes)))
	}
	return s.report.unsendable
}

func (s *Screen) examplePicker() app.UI {
	var options []kit.Option
	for _, e := range examples {
		options = append(options, kit.Option{Value: e.name, Label: s.T("bench.example." + e.name)})
	}
	chosen, own := s.work.example, s.work.own
	if chosen == "" {
		chosen, own = ownText, s.work.draft
	}
	label := own.file
	if label == "" {
		label = s.T("bench.own")
	}
	return kit.Select(append(options, kit.Option{Value: ownText, Label: label}), chosen, "example", func(name string) {
		s.work.pick(name)
		s.changed()
		s.showText()
	}).Aria("label", s.T("bench.example")).DataSet("bench", "example")
}

func (s *Screen) typingOptions() app.UI {
	return app.Div().Class("row").Body(
		field(s.T("bench.end"), choice(s, "end", &s.work.draft.end, lineEnds)),
		app.Label().Class("row").Body(
			app.Input().Type("checkbox").DataSet("bench", "escapes").Checked(s.work.draft.escapes).
				OnChange(s.setEscapes),
			app.Span().Body(kit.Prose(s.T("bench.escapes"))...),
		),
	)
}

func (s *Screen) splitOptions() app.UI {
	return app.Div().Class("row").Body(
		field(s.T("bench.split"), choice(s, "split", &s.work.draft.split, splits)),
		kit.When(s.work.draft.split == atBytes, s.everyField),
		kit.When(!s.report.exact && fitsTextBox(s.work.draft.text), func() app.UI {
			return s.button(cutMark+" "+s.T("bench.cut"), "cut", s.insertMark).Class("small").
				Title(s.T("bench.cut.hint"))
		}),
	)
}

// choice is a list that sets one field of the draft.
func choice[T ~string](s *Screen, name string, at *T, values []T) app.UI {
	options := make([]kit.Option, len(values))
	for i, value := range values {
		key := "bench." + name + "." + string(value)
		if string(value) == string(atMarks) && s.report.exact {
			key = "bench.split.never" // a capture has no marks
		}
		options[i] = kit.Option{Value: string(value), Label: s.T(key)}
	}
	return kit.Select(options, string(*at), name, func(value string) {
		*at = T(value)
		s.changed()
	}).DataSet("bench", name)
}

func (s *Screen) everyField() app.UI {
	return app.Input().Type("number").Min(1).Max(protocol.MaxWorkbenchBytes).Value(s.work.draft.every).
		Aria("label", s.T("bench.every")).DataSet("bench", "every").
		OnInput(func(_ app.Context, e app.Event) {
			if n, err := strconv.Atoi(kit.ValueOf(e)); err == nil && n > 0 {
				s.work.draft.every = n
				s.changed()
			}
		})
}

func (s *Screen) setEscapes(_ app.Context, e app.Event) {
	s.work.draft.escapes = e.Get("target").Get("checked").Bool()
	s.changed()
}
