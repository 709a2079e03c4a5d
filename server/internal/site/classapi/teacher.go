package classapi

import (
	"net/http"

	"example.com/sselab/app/class"
	"example.com/sselab/server/internal/classes"
)

func (a *API) create(w http.ResponseWriter, r *http.Request) error {
	wish, err := read[class.New](w, r)
	if err != nil {
		return err
	}
	from := a.request(r)
	created, err := a.Classes.Create(from.Address, from.Secret, wish.Title)
	if err != nil {
		return err
	}
	return respond(w, http.StatusCreated, created)
}

func (a *API) asTeacher(handle func(http.ResponseWriter, *http.Request, classes.Teacher) error) handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		teacher, err := a.Classes.AsTeacher(a.request(r))
		if err != nil {
			return err
		}
		return handle(w, r, teacher)
	}
}

func (a *API) board(w http.ResponseWriter, _ *http.Request, teacher classes.Teacher) error {
	board, err := teacher.Board(a.Lessons.Course())
	if err != nil {
		return err
	}
	return respond(w, http.StatusOK, board)
}

func (a *API) change(w http.ResponseWriter, r *http.Request, teacher classes.Teacher) error {
	change, err := read[class.Change](w, r)
	if err != nil {
		return err
	}
	if err := teacher.Change(a.Lessons.Course(), change); err != nil {
		return err
	}
	return a.board(w, r, teacher)
}

func (a *API) rename(w http.ResponseWriter, r *http.Request, teacher classes.Teacher) error {
	rename, err := read[class.Rename](w, r)
	if err != nil {
		return err
	}
	if err := teacher.Rename(r.PathValue("id"), rename.Name); err != nil {
		return err
	}
	return a.board(w, r, teacher)
}

func (a *API) removeLearner(w http.ResponseWriter, r *http.Request, teacher classes.Teacher) error {
	if err := teacher.Remove(r.PathValue("id")); err != nil {
		return err
	}
	return a.board(w, r, teacher)
}

func newReturnCode(w http.ResponseWriter, r *http.Request, teacher classes.Teacher) error {
	admission, err := teacher.NewReturnCode(r.PathValue("id"))
	if err != nil {
		return err
	}
	return respond(w, http.StatusOK, admission)
}

func deleteClass(w http.ResponseWriter, _ *http.Request, teacher classes.Teacher) error {
	if err := teacher.Delete(); err != nil {
		return err
	}
	w.WriteHeader(http.StatusNoContent)
	return nil
}
