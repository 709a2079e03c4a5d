package labapi

import (
	"net/http"
	"net/url"
	"slices"
	"strings"

	"example.com/sselab/app/protocol"
	"example.com/sselab/server/internal/lab"
)

const cookieName = "session"

func (a *api) withKey(next func(http.ResponseWriter, *http.Request, *lab.Lab)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		scheme, key, _ := strings.Cut(r.Header.Get("Authorization"), " ")
		switch l := a.labs.Find(r.PathValue("lab")); {
		case l == nil:
			refuse(w, lab.ErrGone)
		case !strings.EqualFold(scheme, "Bearer") || !l.HasKey(key):
			w.Header().Set("WWW-Authenticate", "Bearer")
			fail(w, http.StatusUnauthorized, "the key is missing or wrong; send Authorization: Bearer KEY, with the key that made this lab")
		default:
			next(w, r, l)
		}
	}
}

func (a *api) asReader(next func(http.ResponseWriter, *http.Request, *lab.Lab, protocol.Reader)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		reader := protocol.Reader(r.PathValue("reader"))
		switch l := a.labs.Find(r.PathValue("lab")); {
		case l == nil:
			refuse(w, lab.ErrGone)
		case reader.Index() < 0:
			fail(w, http.StatusNotFound, "there is no such reader; the readers are alice and boris")
		case !signedIn(r, l, reader):
			fail(w, http.StatusUnauthorized, "not signed in as this reader; send the reader's session cookie or, from another origin, ?token=")
		default:
			next(w, r, l, reader)
		}
	}
}

// signedIn is checked before any header of a stream is sent. EventSource cannot set a header, but
// it does send cookies, and unlike a URL a cookie stays out of logs and history.
func signedIn(r *http.Request, l *lab.Lab, reader protocol.Reader) bool {
	hasToken := func(c *http.Cookie) bool { return l.HasToken(reader, c.Value) }
	if sameOrigin(r) && slices.ContainsFunc(r.CookiesNamed(cookieName), hasToken) {
		return true
	}
	return l.HasToken(reader, r.URL.Query().Get(protocol.ParamToken))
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

func (a *api) setCookies(w http.ResponseWriter, r *http.Request, id string, sessions protocol.Sessions) {
	for _, reader := range protocol.Readers {
		http.SetCookie(w, sessionCookie(r, a.BasePath+"/labs/"+id+"/"+string(reader), sessions.Of(reader)))
	}
}

// sessionCookie is partitioned, so that it works in another site's frame, wherever the browser takes Secure cookies.
// Browsers send Sec-Fetch-Site to just those addresses: HTTPS and localhost.
func sessionCookie(r *http.Request, path, token string) *http.Cookie {
	cookie := &http.Cookie{Name: cookieName, Value: token, Path: path, HttpOnly: true, SameSite: http.SameSiteLaxMode}
	if r.TLS != nil || r.Header.Get("Sec-Fetch-Site") != "" || r.Header.Get("X-Forwarded-Proto") == "https" {
		cookie.Secure, cookie.Partitioned, cookie.SameSite = true, true, http.SameSiteNoneMode
	}
	return cookie
}
