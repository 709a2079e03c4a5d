package coding

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/drill"
	"example.com/sselab/app/progress"
	"example.com/sselab/app/ui/kit"
)

// AnswersPath is the address of the editor for a reader of streamed answers.
const AnswersPath = "/client/answers"

// drillSet is one of the screen's two editors. Each has its own address, code and drills.
type drillSet struct {
	name, path string
	place      string // where progress keeps the code
	drills     func() []drill.Drill
	introKey   string
	// The link to where the course teaches it.
	courseKey, coursePath, courseFragment string
}

var (
	notificationSet = drillSet{
		name: "notifications", path: "/client", place: "client", drills: drill.All, introKey: "code.intro",
		courseKey: "code.course", coursePath: "/lessons", courseFragment: "#write",
	}
	answerSet = drillSet{
		name: "answers", path: AnswersPath, place: "client-answers", drills: drill.Answers,
		introKey: "code.intro.answers", courseKey: "code.course.answers", coursePath: "/lessons/write-answer",
	}
)

// Screen is /client and AnswersPath: any page's code, and every drill of a set.
type Screen struct {
	app.Compo
	kit.View

	desk *Desk
}

// OnMount starts the lab. No script runs until a press.
func (s *Screen) OnMount(app.Context) {
	s.Lab.LeaveToScript(true)
	s.Lab.Start()
	if s.desk != nil { // it may have been drawn before the page had its browser
		s.desk.Close()
	}
	s.desk = s.newDesk()
	s.desk.bench.Interrupt() // a reload would otherwise play the last drill's actions again, to a blank page
}

func (s *Screen) set() drillSet {
	if s.Boot.Path == AnswersPath {
		return answerSet
	}
	return notificationSet
}

func (s *Screen) newDesk() *Desk {
	set := s.set()
	task := Task{Place: set.place, Starter: s.Boot.Starter, Drills: set.drills(), Record: progress.Editor}
	return NewDesk(s.Env, task)
}

// Render implements app.Composer.
func (s *Screen) Render() app.UI {
	if s.desk == nil {
		s.desk = s.newDesk()
	}
	set := s.set()
	toCourse := app.A().Href(s.Href(set.coursePath) + set.courseFragment).Text(s.T(set.courseKey))
	return app.Div().Class("split client").Body(
		app.Section().Class("card stack").Body(
			app.H1().Text(s.T("code.heading")),
			s.setChoice(),
			app.P().Text(s.T(set.introKey)),
			s.desk.Reference(s.View),
			s.desk.Checklist(s.View),
			app.P().Class("note").Body(toCourse),
		),
		s.desk.Workspace(s.View, true),
	)
}

func (s *Screen) setChoice() app.UI {
	links := kit.Each([]drillSet{notificationSet, answerSet}, func(set drillSet) app.UI {
		link := app.A().Href(s.Href(set.path)).DataSet("set", set.name).Text(s.T("code.set." + set.name))
		if set.name == s.set().name {
			link.Aria("current", "page")
		}
		return link
	})
	return app.Nav().Class("drill-sets").Aria("label", s.T("code.set")).Body(links...)
}

// Reference lists what a script is given for the desk's drills.
func (d *Desk) Reference(v kit.View) app.UI {
	var names []string
	if d.bench.AboutTickets() {
		names = append(names, "events", "tickets", "show", "sign-in", "heartbeat")
	}
	if d.bench.AboutAnswers() {
		names = append(names, "buttons", "drafts", "token", "frames", "answer")
	}
	items := kit.Each(append(names, "rest"), func(name string) app.UI {
		return app.Li().Body(kit.Prose(v.T("code.has." + name))...)
	})
	return app.Details().Class("reference").Body(app.Summary().Text(v.T("code.has")), app.Ul().Body(items...))
}
