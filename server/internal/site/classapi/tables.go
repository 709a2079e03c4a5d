package classapi

import (
	"cmp"
	"fmt"
	"net/http"
	"strconv"
	"time"

	"example.com/sselab/server/internal/classes"
	"example.com/sselab/server/internal/classes/gradebook"
)

// maxZoneMinutes is how far the furthest time zone is from UTC.
const maxZoneMinutes = 14 * 60

var separators = map[string]byte{"": ',', "comma": ',', "semicolon": ';'}

func (a *API) gradebook(w http.ResponseWriter, r *http.Request, teacher classes.Teacher) error {
	return a.sendTable(w, r, teacher, "gradebook", gradebook.Book.Learners)
}

func (a *API) answers(w http.ResponseWriter, r *http.Request, teacher classes.Teacher) error {
	return a.sendTable(w, r, teacher, "answers", gradebook.Book.Answers)
}

func (a *API) sendTable(
	w http.ResponseWriter, r *http.Request, teacher classes.Teacher, name string,
	table func(gradebook.Book) gradebook.Table,
) error {
	query := r.URL.Query()
	separator, known := separators[query.Get("separator")]
	if !known {
		return malformed("separator is comma or semicolon, not %.20q", query.Get("separator"))
	}
	minutes, err := strconv.Atoi(cmp.Or(query.Get("tz"), "0"))
	if err != nil || minutes < -maxZoneMinutes || minutes > maxZoneMinutes {
		return malformed("tz is the minutes east of UTC, such as 180 or -300, not %.20q", query.Get("tz"))
	}
	results, err := teacher.Results()
	if err != nil {
		return err
	}
	book := gradebook.Book{
		Class: results, Course: a.Lessons.Course(), Catalog: a.CatalogFor(r), Zone: time.FixedZone("", minutes*60),
	}
	w.Header().Set("Content-Type", "text/csv; charset=utf-8")
	w.Header().Set("Content-Disposition", fmt.Sprintf(`attachment; filename="%s-%s.csv"`, name, results.Code))
	_, _ = w.Write(table(book).CSV(separator))
	return nil
}
