package labapi

import (
	"crypto/rand"
	"net/http"
	"slices"
	"strings"

	"example.com/sselab/app/protocol"
	"example.com/sselab/server/internal/lab"
)

// There are two kinds of cookie. A client such as curl gets one for each reader of a lab, with that reader's token.
// A browser gets one for all its labs: it keeps only about 180 cookies for a site and drops the least used, so with
// cookies for each lab, the labs that a learner has left would push out those of a lab that is still open.
const (
	cookieName          = "session"
	browserCookiePrefix = cookieName + "-"
)

var secretLength = len(rand.Text())

// setCookies signs in the client that has just made a lab.
func (a *api) setCookies(w http.ResponseWriter, r *http.Request, id string, sessions protocol.Sessions) {
	labs := a.BasePath + "/labs/"
	if r.Header.Get("Origin") == "" { // a browser sends it with every PUT
		for _, reader := range protocol.Readers {
			setCookie(w, r, cookieName, sessions.Of(reader), labs+id+"/"+string(reader))
		}
	} else if l := a.labs.Find(id); l != nil {
		l.AdmitBrowser(browserSecret(w, r, labs))
	}
}

// browserSecret returns the secret in the browser's cookie, and gives it a cookie if it has none.
func browserSecret(w http.ResponseWriter, r *http.Request, path string) string {
	for _, cookie := range r.Cookies() {
		if isBrowserCookie(cookie) {
			return strings.Clone(cookie.Value) // so that the lab does not keep the whole header alive
		}
	}
	// Two tabs may make their first labs at the same moment. Under one name, one's cookie would replace the other's.
	name, secret := browserCookiePrefix+rand.Text()[:6], rand.Text()
	setCookie(w, r, name, secret, path)
	return secret
}

func isBrowserCookie(c *http.Cookie) bool {
	return strings.HasPrefix(c.Name, browserCookiePrefix) && len(c.Value) == secretLength
}

func hasCookie(r *http.Request, l *lab.Lab, reader protocol.Reader) bool {
	return slices.ContainsFunc(r.Cookies(), func(c *http.Cookie) bool {
		return c.Name == cookieName && l.HasToken(reader, c.Value) || isBrowserCookie(c) && l.HasBrowser(c.Value)
	})
}

// setCookie sets a cookie in the form that the client will keep. Only a partitioned cookie works in another site's
// frame, and it must be Secure, which plain HTTP rules out. The exception is localhost, where Chromium and Firefox take
// Secure cookies and WebKit does not, so there it sets both forms.
func setCookie(w http.ResponseWriter, r *http.Request, name, value, path string) {
	cookie := http.Cookie{Name: name, Value: value, Path: path, HttpOnly: true, SameSite: http.SameSiteLaxMode}
	https := r.TLS != nil || r.Header.Get("X-Forwarded-Proto") == "https" ||
		strings.HasPrefix(r.Header.Get("Origin"), "https:") && sameOrigin(r)
	if !https {
		http.SetCookie(w, &cookie)
	}
	if https || r.Header.Get("Sec-Fetch-Site") != "" { // browsers send this header only to HTTPS and to localhost
		cookie.Secure, cookie.Partitioned, cookie.SameSite = true, true, http.SameSiteNoneMode
		http.SetCookie(w, &cookie)
	}
}
