package site

import (
	"fmt"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"
)

// policyHost matches the hosts that a policy can name. It keeps a visitor's Host header from adding to the policy.
var policyHost = regexp.MustCompile(`^[a-zA-Z0-9.-]+(:\d+)?$`)

// setPolicyHeaders says what a page may load, and what it may learn of its own loading.
func (s *site) setPolicyHeaders(h http.Header, r *http.Request) {
	h.Set("Content-Security-Policy", s.securityPolicy(r))
	// Without this, Firefox and WebKit do not tell a page in another site's frame whether it came over HTTP/2.
	h.Set("Timing-Allow-Origin", "*")
}

// securityPolicy is a page's Content-Security-Policy: it may load from this site, and from nowhere else.
//
// The policy names the site's hosts as well as 'self'. In a sandboxed frame WebKit takes 'self' to mean the frame's
// opaque origin, which matches nothing.
func (s *site) securityPolicy(r *http.Request) string {
	files, sockets := "'self'", ""
	if hosts := s.ownHosts(r); len(hosts) > 0 {
		// A proxy may hide the scheme from us. In a policy, http: also allows https:, and ws: also allows wss:.
		files += " http://" + strings.Join(hosts, " http://")
		sockets = " ws://" + strings.Join(hosts, " ws://")
	}
	policy := fmt.Sprintf("default-src 'none'; script-src %[1]s 'wasm-unsafe-eval'; style-src %[1]s; img-src %[1]s; "+
		"connect-src %[1]s%[2]s; frame-src %[1]s; base-uri 'none'; form-action 'none'", files, sockets)
	if len(s.FrameAncestors) > 0 {
		policy += "; frame-ancestors 'self' " + strings.Join(s.FrameAncestors, " ")
	}
	return policy
}

// ownHosts lists the hosts by which a browser may have reached us. The public one counts since a proxy may change Host.
func (s *site) ownHosts(r *http.Request) []string {
	hosts := []string{r.Host}
	if public, err := url.Parse(s.PublicURL); err == nil && public.Host != r.Host {
		hosts = append(hosts, public.Host)
	}
	return slices.DeleteFunc(hosts, func(host string) bool { return !policyHost.MatchString(host) })
}
