package labapi

import (
	"net/http"
	"net/url"
	"strings"

	"example.com/sselab/app/protocol"
	"example.com/sselab/server/internal/lab"
)

func (a *api) withKey(next func(http.ResponseWriter, *http.Request, *lab.Lab)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		switch l := a.labs.Find(r.PathValue("lab")); {
		case l == nil:
			refuse(w, lab.ErrGone)
		case !l.HasKey(bearerOf(r)):
			w.Header().Set("WWW-Authenticate", "Bearer")
			fail(w, http.StatusUnauthorized,
				"the key is missing or wrong; send Authorization: Bearer KEY, with the key that made this lab")
		default:
			next(w, r, l)
		}
	}
}

// bearerOf returns the secret in the Authorization header, or "".
func bearerOf(r *http.Request) string {
	scheme, secret, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	if !strings.EqualFold(scheme, "Bearer") {
		return ""
	}
	return secret
}

// readerHandler serves a route of one reader, who has signed in.
type readerHandler func(http.ResponseWriter, *http.Request, *lab.Lab, protocol.Reader)

func (a *api) asReader(next readerHandler) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		reader := protocol.Reader(r.PathValue("reader"))
		switch l := a.labs.Find(r.PathValue("lab")); {
		case l == nil:
			refuse(w, lab.ErrGone)
		case reader.Index() < 0:
			fail(w, http.StatusNotFound, "there is no such reader; the readers are alice and boris")
		case !signedIn(r, l, reader):
			fail(w, http.StatusUnauthorized,
				"not signed in as this reader; send the reader's session cookie or, from another origin, "+
					"?token= or Authorization: Bearer TOKEN")
		default:
			next(w, r, l, reader)
		}
	}
}

// signedIn is checked before any header of a stream is sent. EventSource cannot set a header, but
// it does send cookies, and unlike a URL a cookie stays out of logs and history.
func signedIn(r *http.Request, l *lab.Lab, reader protocol.Reader) bool {
	return sameOrigin(r) && hasCookie(r, l, reader) ||
		l.HasToken(reader, r.URL.Query().Get(protocol.ParamToken)) || l.HasToken(reader, bearerOf(r))
}

// sameOrigin is also true of a client that is no browser.
func sameOrigin(r *http.Request) bool {
	site, origin := r.Header.Get("Sec-Fetch-Site"), r.Header.Get("Origin")
	if site != "" {
		return origin != "null" && (site == "same-origin" || site == "none")
	}
	from, err := url.Parse(origin)
	return origin == "" || err == nil && strings.EqualFold(from.Host, r.Host)
}
