package classapi

import (
	"net/http"

	"example.com/sselab/app/class"
)

func (a *API) door(w http.ResponseWriter, r *http.Request) error {
	visitor, err := a.Classes.AsVisitor(a.request(r))
	if err != nil {
		return err
	}
	return respond(w, http.StatusOK, visitor.Door())
}

func (a *API) join(w http.ResponseWriter, r *http.Request) error {
	join, err := read[class.Join](w, r)
	if err != nil {
		return err
	}
	visitor, err := a.Classes.AsVisitor(a.request(r))
	if err != nil {
		return err
	}
	admission, err := visitor.Join(join)
	if err != nil {
		return err
	}
	return respond(w, http.StatusCreated, admission)
}

func (a *API) checkIn(w http.ResponseWriter, r *http.Request) error {
	checkIn, err := read[class.CheckIn](w, r)
	if err != nil {
		return err
	}
	member, err := a.Classes.AsMember(a.request(r))
	if err != nil {
		return err
	}
	standing, err := member.CheckIn(a.Lessons.Course(), checkIn)
	if err != nil {
		return err
	}
	return respond(w, http.StatusOK, standing)
}

func (a *API) leave(w http.ResponseWriter, r *http.Request) error {
	member, err := a.Classes.AsMember(a.request(r))
	if err != nil {
		return err
	}
	if err := member.Leave(); err != nil {
		return err
	}
	w.WriteHeader(http.StatusNoContent)
	return nil
}
