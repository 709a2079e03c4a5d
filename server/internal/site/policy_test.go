package site

import (
	"net/http"
	"strings"
	"testing"
)

func TestThePolicyNamesOnlyTheSitesOwnHosts(t *testing.T) {
	for _, c := range []struct{ host, publicURL, connect string }{
		{"localhost:8080", "", "'self' http://localhost:8080 ws://localhost:8080"},
		{"lab.test", "https://lab.test/sse", "'self' http://lab.test ws://lab.test"},
		{"inner:80", "https://lab.test", "'self' http://inner:80 http://lab.test ws://inner:80 ws://lab.test"},
		{"[::1]:8080", "", "'self'"}, // a policy has no way to write an IPv6 address
		{"*", "", "'self'"},
		{"lab.test;sandbox", "", "'self'"},
		{"lab.test,img-src", "", "'self'"},
	} {
		s := &site{Options: Options{PublicURL: c.publicURL}}
		policy := s.securityPolicy(&http.Request{Host: c.host})
		if !strings.Contains(policy, "; connect-src "+c.connect+"; ") {
			t.Errorf("Host %s, public URL %q: got %s", c.host, c.publicURL, policy)
		}
	}
}
