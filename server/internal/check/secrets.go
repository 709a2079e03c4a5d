package check

import (
	"cmp"
	"encoding/base64"
	"encoding/json"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"
)

// hidden stands for a credential in a report.
const hidden = "***"

// secrets lists, longest first, the user's values that may be credentials. A server can echo any of them, in its
// stream, an error page or its log.
type secrets []string

var (
	secretName = regexp.MustCompile(`(?i)token|key|secret|pass|auth|sig|session|sid|jwt|cookie|credential`)
	// namedValue finds NAME=value and "name": "value" in a body or a shell command.
	namedValue = regexp.MustCompile(`([\w.-]+)"?\s*[=:]\s*(?:"([^"]*)"|'([^']*)'|([^\s&,;{}\[\]]+))`)

	publicHeader = regexp.MustCompile(`^(Accept.*|Content-.*|Sec-.*|Cache-Control|Connection|Host|Origin|Pragma|` +
		`Priority|User-Agent|Last-Event-Id)$`)
)

const (
	shortestSecret = 4  // hiding anything shorter would garble the evidence, and protect nothing
	tokenLength    = 12 // a value this long is taken for a credential whatever its name
)

func findSecrets(c Config) secrets {
	var found secrets
	found.addHeaders(c.Header)
	found.addHeaders(c.PublishHeader)
	for _, u := range []*url.URL{c.URL, c.Publish, c.PublishPrivate} {
		if u != nil {
			found.addURL(u)
		}
	}
	for _, source := range []string{c.Body, c.PublishBody, c.Run, c.Restart} {
		for _, match := range namedValue.FindAllStringSubmatch(source, -1) {
			if secretName.MatchString(match[1]) {
				found.add(cmp.Or(match[2], match[3], match[4]))
			}
		}
	}
	slices.SortStableFunc(found, func(a, b string) int { return len(b) - len(a) })
	return found
}

func (s *secrets) addHeaders(header http.Header) {
	for name, values := range header {
		if publicHeader.MatchString(name) {
			continue
		}
		for _, value := range values {
			s.add(value)
			if name == "Cookie" {
				s.addPairs(value, ";")
			} else if _, credential, hasScheme := strings.Cut(value, " "); hasScheme {
				s.add(strings.TrimSpace(credential))
				s.addBasicPassword(credential)
			}
		}
	}
}

func (s *secrets) addBasicPassword(credential string) {
	if pair, err := base64.StdEncoding.DecodeString(credential); err == nil {
		_, password, _ := strings.Cut(string(pair), ":")
		s.add(password)
	}
}

func (s *secrets) addURL(u *url.URL) {
	if u.User != nil {
		password, _ := u.User.Password()
		s.add(cmp.Or(password, u.User.Username()))
		s.add(base64.StdEncoding.EncodeToString([]byte(u.User.Username() + ":" + password)))
	}
	s.addPairs(u.RawQuery, "&")
}

func (s *secrets) addPairs(list, separator string) {
	for pair := range strings.SplitSeq(list, separator) {
		name, value, hasValue := strings.Cut(strings.TrimSpace(pair), "=")
		if !hasValue {
			name, value = "", name
		}
		if len(value) >= tokenLength || secretName.MatchString(name) {
			s.add(value)
			decoded, _ := url.QueryUnescape(value)
			s.add(decoded)
		}
	}
}

// add keeps a value in each spelling in which a server is likely to echo it.
func (s *secrets) add(value string) {
	if len(value) < shortestSecret {
		return
	}
	quoted, _ := json.Marshal(value)
	for _, spelling := range []string{value, url.QueryEscape(value), string(quoted[1 : len(quoted)-1])} {
		if !slices.Contains(*s, spelling) {
			*s = append(*s, spelling)
		}
	}
}

func (s secrets) hide(text string) string {
	for _, secret := range s {
		text = strings.ReplaceAll(text, secret, hidden)
	}
	return text
}
