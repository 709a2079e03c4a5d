package site

import (
	"net/http"
	"slices"
	"strings"

	"example.com/sselab/app/bootstrap"
	"example.com/sselab/app/class"
	"example.com/sselab/app/i18n"
	"example.com/sselab/app/lesson"
)

// teachPart is the styles and strings of the teacher's screens.
const teachPart = "teach"

// addClassPages routes the screens of classes. Their documents read nothing from the store: the browser asks for that.
func (s *site) addClassPages() {
	for _, path := range []string{"", "/{code}"} {
		s.get("/join"+path, func(w http.ResponseWriter, r *http.Request) {
			s.send(w, r, s.classDocument(r, bootstrap.Join))
		})
		s.get("/teach"+path, s.sendTeach)
	}
}

func (s *site) classDocument(r *http.Request, kind bootstrap.Screen) document {
	d := s.newDocument(r, kind)
	d.Boot.Class = &bootstrap.Class{}
	if code := class.CleanCode(r.PathValue("code")); class.IsCode(code, class.CodeLength) {
		d.Boot.Class.Code = code
	} else if code != "" {
		d.Status = http.StatusNotFound
	}
	return d
}

func (s *site) sendTeach(w http.ResponseWriter, r *http.Request) {
	d := s.classDocument(r, bootstrap.Teach)
	if d.Status == http.StatusNotFound {
		s.missing(w, r)
		return
	}
	s.usePart(d, teachPart)
	if page := d.Boot.Class; page.Code != "" {
		page.Predictions, page.Drills = s.predictions(d.Boot.Lang), drillNames(s.catalogs[d.Boot.Lang])
	}
	s.send(w, r, d)
}

// predictions holds each lesson's question and answers, without the explanations that tell which is right.
func (s *site) predictions(lang i18n.Lang) map[string]lesson.Prediction {
	course, all := s.lessons.Course(), map[string]lesson.Prediction{}
	for _, summary := range course.Summaries(lang) {
		p := course.Lesson(summary.ID, lang).Prediction
		all[summary.ID] = lesson.Prediction{
			Prompt: forBoard(p.Prompt), Answers: labelsOnly(p.Answers), Retired: labelsOnly(p.Retired),
		}
	}
	return all
}

func labelsOnly(answers []lesson.Answer) []lesson.Answer {
	answers = slices.Clone(answers)
	for i, answer := range answers {
		answers[i] = lesson.Answer{ID: answer.ID, Label: forBoard(answer.Label)}
	}
	return answers
}

// A lesson's links and images are relative to /lessons/ID, and the board is at /teach/CODE.
var fromBoard = strings.NewReplacer(` src="./`, ` src="../lessons/`, ` href="./`, ` href="../lessons/`)

func forBoard(html lesson.HTML) lesson.HTML { return lesson.HTML(fromBoard.Replace(string(html))) }

// drillNames takes the strings drill.ID from the editor's part, which the board does not download.
func drillNames(catalog *i18n.Catalog) map[string]string {
	names := map[string]string{}
	for key, text := range catalog.Parts[codePart] {
		if id, isDrill := strings.CutPrefix(key, "drill."); isDrill && !strings.Contains(id, ".") {
			names[id] = text
		}
	}
	return names
}
