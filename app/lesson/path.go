package lesson

import "slices"

// Path is a way through some of the course.
type Path struct {
	// ID names the path in addresses, as ?path=ID.
	ID string
	// Basics are the ids of the lessons that prepare for the rest.
	Basics []string
	// Parts are what the path is about, in order. Each is a section or the id of a lesson.
	Parts []string
}

var firstSteps = []string{"open-response", "blank-line", "reconnect"}

// Paths lists the short way in, and then the tracks.
var Paths = []Path{
	{ID: "core", Parts: []string{
		"open-response", "blank-line", "reference-not-content", "reconnect", "window", "restart", "keepalive",
		"post-stream",
	}},
	{ID: "notifications", Parts: []string{"stream", "recovery", "access", "resources", "network", "incident"}},
	{ID: "answers", Basics: firstSteps, Parts: []string{"answers"}},
	{ID: "code", Basics: firstSteps, Parts: []string{"write", "write-answer"}},
}

// FindPath returns the path with that id, or nil.
func FindPath(id string) *Path {
	if i := slices.IndexFunc(Paths, func(p Path) bool { return p.ID == id }); i >= 0 {
		return &Paths[i]
	}
	return nil
}

// Lessons lists those of the path's lessons that the course has. It is empty if the course has only the basics.
func (p *Path) Lessons(course []Summary) []Summary {
	basics := appendLessons(nil, course, p.Basics)
	if all := appendLessons(basics, course, p.Parts); len(all) > len(basics) {
		return all
	}
	return nil
}

func appendLessons(list, course []Summary, parts []string) []Summary {
	for _, part := range parts {
		for _, l := range course {
			if (l.ID == part || string(l.Section) == part) && IndexOf(list, l.ID) < 0 {
				list = append(list, l)
			}
		}
	}
	return list
}

// IndexOf is the place of the lesson with that id in the list, or -1.
func IndexOf(list []Summary, id string) int {
	return slices.IndexFunc(list, func(l Summary) bool { return l.ID == id })
}
