package course

import (
	"slices"
	"strings"

	"example.com/sselab/app/lesson"
	"example.com/sselab/app/progress"
	"example.com/sselab/app/ui/kit"
)

// lastPathKey holds the id of the path that the learner last followed, a space, and the lesson that they opened on it.
// The id is empty for the whole course.
const lastPathKey = "sselab.path.1"

// route is the lessons that Next and Continue lead through: a path's, a class's, or the whole course.
type route struct {
	lessons []lesson.Summary
	path    string // the id of the path, or ""
	name    string // "" for the whole course
	ofClass bool
}

func wholeCourse(v kit.View) route { return route{lessons: v.Boot.Course} }

// pathRoute has no lessons if there is no such path, or if the course lacks what it is about.
func pathRoute(v kit.View, id string) route {
	path := lesson.FindPath(id)
	if path == nil {
		return route{}
	}
	return route{lessons: path.Lessons(v.Boot.Course), path: id, name: v.T("path." + id)}
}

// classRoute is the lessons that the learner's teacher has chosen. It has none outside a class, or without a choice.
func classRoute(v kit.View) route {
	chosen := v.Class.Lessons()
	if len(chosen) == 0 {
		return route{}
	}
	left := func(l lesson.Summary) bool { return !slices.Contains(chosen, l.ID) }
	return route{
		lessons: slices.DeleteFunc(slices.Clone(v.Boot.Course), left),
		name:    v.ClassTitle(v.Class.Seat.Title, v.Class.Seat.Code), ofClass: true,
	}
}

// lastPath returns what lastPathKey holds.
func lastPath(v kit.View) (path, lessonID string) {
	if v.Local != nil {
		path, lessonID, _ = strings.Cut(v.Local.Get(lastPathKey), " ")
	}
	return path, lessonID
}

// routeToContinue is the first with lessons left of the class's and the path that the learner last followed,
// or else the whole course.
func routeToContinue(v kit.View) route {
	id, _ := lastPath(v)
	for _, r := range []route{classRoute(v), pathRoute(v, id)} {
		if r.upNext(v.Progress.All()) >= 0 {
			return r
		}
	}
	return wholeCourse(v)
}

// route is the path that the lesson was opened on, or else the class's if the lesson is one of those.
func (s *Screen) route() route {
	for _, r := range []route{pathRoute(s.View, s.Boot.LearningPath), classRoute(s.View)} {
		if lesson.IndexOf(r.lessons, s.Boot.Lesson.ID) >= 0 {
			return r
		}
	}
	return wholeCourse(s.View)
}

// rememberPath notes the path for Continue. A lesson that is opened again with no path in its address, as when the
// language is changed, stays on the one that it was on.
func (s *Screen) rememberPath() {
	if s.Alone || s.Boot.Preview != nil {
		return
	}
	if path, lessonID := lastPath(s.View); s.Boot.LearningPath == "" && lessonID == s.Boot.Lesson.ID {
		s.Boot.LearningPath = path
	}
	_ = s.Local.Set(lastPathKey, s.route().path+" "+s.Boot.Lesson.ID) // the progress's notice tells of blocked storage
}

// href is safe to prerender: the loader lets only letters, digits and hyphens into an id.
func (r route) href(v kit.View, l lesson.Summary) string {
	href := v.Href("/lessons/" + l.ID)
	if r.path != "" {
		href += "&path=" + r.path
	}
	return href
}

// home is where a path or a class lists its lessons.
func (r route) home(v kit.View) string {
	if r.ofClass {
		return v.Href("/join/" + v.Class.Seat.Code)
	}
	return v.Href("/") + "#" + pathsID
}

func (r route) done(p progress.Progress) (count int) {
	for _, l := range r.lessons {
		if p[l.ID].Done {
			count++
		}
	}
	return count
}

func (r route) begun(p progress.Progress) bool {
	return slices.ContainsFunc(r.lessons, func(l lesson.Summary) bool { return p[l.ID].Step > 0 || p[l.ID].Done })
}

// minutes is how long the lessons take, to the nearest five.
func (r route) minutes() (sum int) {
	for _, l := range r.lessons {
		sum += l.Minutes
	}
	return max((sum+2)/5*5, 5)
}

// upNext is the index of the lesson to continue with, or -1 if all are done. On a path that is the first that is not
// done. In the whole course, where a learner may pick any, the search begins at the furthest that was begun.
func (r route) upNext(p progress.Progress) int {
	furthest := 0
	for i, l := range r.lessons {
		if record := p[l.ID]; r.name == "" && (record.Step > 0 || record.Done) {
			furthest = i
		}
	}
	return r.firstToDo(p, furthest)
}

// after is the index of the lesson that follows the one with that id, or -1 at the end of all that is to do.
// A path passes over lessons that are done, since paths share some.
func (r route) after(id string, p progress.Progress) int {
	next := lesson.IndexOf(r.lessons, id) + 1
	if r.name == "" && next < len(r.lessons) {
		return next
	}
	return r.firstToDo(p, next)
}

// firstToDo searches from an index, and goes round to the start.
func (r route) firstToDo(p progress.Progress, from int) int {
	for n := range r.lessons {
		if i := (from + n) % len(r.lessons); !p[r.lessons[i].ID].Done {
			return i
		}
	}
	return -1
}
