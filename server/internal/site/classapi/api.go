// Package classapi serves the /classes routes. They take no cookies, so they work from any origin, and from a
// sandboxed frame that has none.
package classapi

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"

	"example.com/sselab/app/class"
	"example.com/sselab/app/i18n"
	"example.com/sselab/server/internal/classes"
	"example.com/sselab/server/internal/course"
	"example.com/sselab/server/internal/site/labapi"
)

// maxBodyBytes has room for a learner's results in every lesson, several times over.
const maxBodyBytes = 128 << 10

// API is what the routes need from the site.
type API struct {
	labapi.Options
	Classes *classes.Service
	Lessons *course.Source
	// CatalogFor returns the strings of the language that a request asks for.
	CatalogFor func(*http.Request) *i18n.Catalog
	// AddressOf returns the address of the site's front page, as the sender of a request would pass it on.
	AddressOf func(*http.Request) string
}

// handler returns an error only if it has written nothing.
type handler func(http.ResponseWriter, *http.Request) error

// Route adds the routes to a mux.
func (a *API) Route(mux *http.ServeMux) {
	const get, post, patch, remove = http.MethodGet, http.MethodPost, http.MethodPatch, http.MethodDelete
	wholeClass := map[string]handler{get: a.door, patch: a.asTeacher(a.change), remove: a.asTeacher(deleteClass)}
	for path, handlers := range map[string]map[string]handler{
		"":                                  {post: a.create},
		"/{code}":                           wholeClass,
		"/{code}/qr.svg":                    {get: a.qrCode},
		"/{code}/learners":                  {post: a.join},
		"/{code}/me":                        {post: a.checkIn, remove: a.leave},
		"/{code}/board":                     {get: a.asTeacher(a.board)},
		"/{code}/events":                    {get: a.events},
		"/{code}/learners/{id}":             {patch: a.asTeacher(a.rename), remove: a.asTeacher(a.removeLearner)},
		"/{code}/learners/{id}/return-code": {post: a.asTeacher(newReturnCode)},
		"/{code}/gradebook.csv":             {get: a.asTeacher(a.gradebook)},
		"/{code}/answers.csv":               {get: a.asTeacher(a.answers)},
	} {
		byMethod := map[string]http.HandlerFunc{}
		for method, handle := range handlers {
			byMethod[method] = func(w http.ResponseWriter, r *http.Request) {
				if err := handle(w, r); err != nil {
					refuse(w, a.Classes.Explain(err))
				}
			}
		}
		mux.Handle(a.BasePath+"/classes"+path, labapi.Methods(byMethod))
	}
}

// request takes the secret from the Authorization header, and from nowhere that a log would keep.
func (a *API) request(r *http.Request) classes.Request {
	scheme, secret, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	if !strings.EqualFold(scheme, "Bearer") {
		secret = ""
	}
	return classes.Request{Address: a.ClientAddress(r), Code: r.PathValue("code"), Secret: strings.TrimSpace(secret)}
}

type requestBody interface {
	class.New | class.Join | class.CheckIn | class.Change | class.Rename
}

// read takes an empty body for an empty object. It ignores fields that it does not know, which a newer page may send.
func read[T requestBody](w http.ResponseWriter, r *http.Request) (value T, err error) {
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxBodyBytes))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return value, &class.Refusal{Code: class.TooLarge, Limit: maxBodyBytes,
			Message: fmt.Sprintf("the body is too large; the limit is %d bytes", maxBodyBytes)}
	}
	text := cmp.Or(strings.TrimSpace(strings.TrimPrefix(string(body), "\ufeff")), "{}")
	if err = cmp.Or(err, json.Unmarshal([]byte(text), &value)); err != nil {
		return value, malformed("the body is not the JSON that this route takes: %.200v", err)
	}
	return value, nil
}

func malformed(format string, args ...any) error {
	return &class.Refusal{Code: class.Malformed, Message: fmt.Sprintf(format, args...)}
}

type responseBody interface {
	class.Created | class.Door | class.Admission | class.Standing | class.Board | *class.Refusal
}

func respond[T responseBody](w http.ResponseWriter, status int, value T) error {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(value) // it fails only if the client has gone
	return nil
}

var statusByCode = map[class.RefusalCode]int{
	class.Malformed:     http.StatusBadRequest,
	class.BadName:       http.StatusBadRequest,
	class.BadTitle:      http.StatusBadRequest,
	class.NoSuchLesson:  http.StatusBadRequest,
	class.SecretNeeded:  http.StatusUnauthorized,
	class.WrongSecret:   http.StatusUnauthorized,
	class.WrongKey:      http.StatusUnauthorized,
	class.Closed:        http.StatusForbidden,
	class.NoSuchClass:   http.StatusNotFound,
	class.NoSuchLearner: http.StatusNotFound,
	class.NameTaken:     http.StatusConflict,
	class.ClassFull:     http.StatusConflict,
	class.Removed:       http.StatusGone,
	class.TooLarge:      http.StatusRequestEntityTooLarge,
	class.TooFast:       http.StatusTooManyRequests,
	class.TooManyBoards: http.StatusTooManyRequests,
	class.ServerFull:    http.StatusServiceUnavailable,
	class.NewerFormat:   http.StatusServiceUnavailable,
	class.Unavailable:   http.StatusServiceUnavailable,
}

func refuse(w http.ResponseWriter, refusal *class.Refusal) {
	status := statusByCode[refusal.Code]
	switch status {
	case http.StatusUnauthorized:
		w.Header().Set("WWW-Authenticate", "Bearer")
	case http.StatusTooManyRequests, http.StatusServiceUnavailable:
		w.Header().Set("Retry-After", "5")
	}
	_ = respond(w, status, refusal)
}
