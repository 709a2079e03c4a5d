package main

import (
	"errors"
	"fmt"
	"math"
	"net/netip"
	"net/url"
	"regexp"
	"strconv"
	"strings"
	"time"
)

// count is a flag that holds a whole number from 1 to max.
type count[T int | int64] struct {
	at  *T
	max T
}

func positive(at *int) count[int] { return count[int]{at, math.MaxInt32 / 16} }

func (c count[T]) String() string {
	if c.at == nil {
		return ""
	}
	return strconv.FormatInt(int64(*c.at), 10)
}

func (c count[T]) Set(text string) error {
	n, err := strconv.ParseInt(text, 10, 64)
	if err != nil || n < 1 || n > int64(c.max) {
		return fmt.Errorf("it must be a whole number from 1 to %d", c.max)
	}
	*c.at = T(n)
	return nil
}

// period is a flag that holds a duration above zero.
type period time.Duration

func (p *period) String() string { return time.Duration(*p).String() }

func (p *period) Set(text string) error {
	d, err := time.ParseDuration(text)
	if err != nil || d <= 0 {
		return errors.New("it must be a time above zero with its unit, such as 90s, 15m or 2h")
	}
	*p = period(d)
	return nil
}

// into makes a flag's setter of a parser.
func into[T any](at *T, parse func(string) (T, error)) func(string) error {
	return func(text string) (err error) {
		*at, err = parse(text)
		return err
	}
}

func splitList(text string) []string { return strings.Fields(strings.ReplaceAll(text, ",", " ")) }

var basePathForm = regexp.MustCompile(`^(/[\w~-][\w.~-]*)*$`)

func parseBasePath(text string) (string, error) {
	path := strings.TrimSuffix(text, "/")
	if !basePathForm.MatchString(path) {
		return "", errors.New("it must be a path such as /sse, of letters, digits and - _ . ~")
	}
	return path, nil
}

func parsePublicURL(text string) (string, error) {
	u, err := url.Parse(text)
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Hostname() == "" || u.User != nil ||
		strings.ContainsAny(text, "?#") {
		return "", errors.New("it must be an address such as https://example.edu/sse, with no query or user name")
	}
	return strings.TrimSuffix(u.String(), "/"), nil
}

var ancestorForm = regexp.MustCompile(`^(\*|'self'|'none'|https?:|(https?://)?(\*\.)?[a-zA-Z0-9.-]+(:(\d+|\*))?)$`)

// parseAncestors returns sources for a content security policy.
func parseAncestors(text string) ([]string, error) {
	sources := splitList(text)
	for i, source := range sources {
		if source == "self" || source == "none" { // a shell has taken the quotes
			source = "'" + source + "'"
		}
		if sources[i] = strings.TrimSuffix(source, "/"); !ancestorForm.MatchString(sources[i]) {
			return nil, fmt.Errorf("%q is not an origin such as https://lms.example.edu or https://*.example.edu, "+
				"nor self or none", source)
		}
	}
	return sources, nil
}

func parseNetworks(text string) (networks []netip.Prefix, err error) {
	for _, word := range splitList(text) {
		network, err := netip.ParsePrefix(word)
		if address, notOne := netip.ParseAddr(word); notOne == nil {
			network, err = address.Unmap().Prefix(address.Unmap().BitLen())
		}
		if err != nil {
			return nil, fmt.Errorf("%q is not an address such as 127.0.0.1 or a network such as 10.0.0.0/8", word)
		}
		networks = append(networks, network)
	}
	return networks, nil
}
