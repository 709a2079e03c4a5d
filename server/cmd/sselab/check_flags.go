package main

import (
	"cmp"
	"crypto/x509"
	"errors"
	"flag"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"example.com/sselab/app/i18n"
	"example.com/sselab/server/internal/check"
	"example.com/sselab/server/internal/check/report"
)

const checkUsage = `sselab check URL [flags]
       sselab check FILE

Judges a Server-Sent Events endpoint from outside, or a capture that curl saved (- is standard input).
With a URL alone it watches whatever flows. With --publish it causes events, and with --run it restarts the server too.
The exit status is 0 with no failure, 1 with one, and 2 if it could not run.`

type checkOptions struct {
	config  check.Config
	file    string // of a capture, if there is no URL
	reports []*reportFile
}

// checkFlags holds the flags that are read only after parsing, because package flag would repeat a bad value in its
// error, and these may hold a credential.
type checkFlags struct {
	headers, publishHeaders, data []string
	publish, publishPrivate       string
	lang, caFile                  string
}

// curlSpellings are other names that curl has for our flags, as in DevTools' "Copy as cURL".
var curlSpellings = map[string]string{"header": "H", "request": "X", "data": "d", "data-binary": "d"}

func parseCheckFlags(args []string, stdout io.Writer) (*checkOptions, error) {
	o := &checkOptions{reports: []*reportFile{
		{flag: "json", write: report.JSON}, {flag: "junit", write: report.JUnit}, {flag: "html", write: report.HTML},
	}}
	var raw checkFlags
	flags := o.newFlagSet(&raw)
	var targets []string
	for { // flags may follow the URL
		if err := parseFlags(flags, checkUsage, args, stdout); err != nil {
			return nil, err
		}
		if flags.NArg() == 0 {
			break
		}
		targets, args = append(targets, flags.Arg(0)), flags.Args()[1:]
	}
	if len(targets) != 1 {
		return nil, usagef("check needs one URL or file, and got %d; quote a value that has spaces", len(targets))
	}
	if err := errors.Join(o.readTarget(targets[0], flags), o.readRequests(raw), o.readOutput(raw)); err != nil {
		return nil, usageError{err}
	}
	return o, nil
}

func (o *checkOptions) newFlagSet(raw *checkFlags) *flag.FlagSet {
	c := &o.config
	flags := flag.NewFlagSet("check", flag.ContinueOnError)
	appendTo := func(list *[]string) func(string) error {
		return func(value string) error { *list = append(*list, value); return nil }
	}
	flags.Func("H", "send this `'Name: value'` with the stream's request; may be repeated", appendTo(&raw.headers))
	flags.StringVar(&c.Method, "X", "", "the request's `METHOD`: GET, or POST with -d")
	flags.Func("d", "the request's `BODY`, or @FILE", appendTo(&raw.data))
	for spelling, name := range curlSpellings {
		flags.Var(flags.Lookup(name).Value, spelling, sameAs+name)
	}
	flags.Func("data-raw", sameAs+"d", func(body string) error { c.Body = body; return nil })
	flags.Func("b", "send these `COOKIES`, as -H 'Cookie: …' does", func(cookies string) error {
		return appendTo(&raw.headers)("Cookie: " + cookies)
	})
	flags.StringVar(&raw.caFile, "cacert", "", "trust the certificates in this PEM `FILE`")

	flags.StringVar(&raw.publish, "publish", "", "a POST to this `URL` causes an event; its body is our text")
	flags.Func(
		"publish-header",
		"send this `'Name: value'` with the POST; may be repeated",
		appendTo(&raw.publishHeaders),
	)
	flags.StringVar(&c.PublishBody, "publish-body", "",
		"the POST's `BODY`, in which {{text}}, {{json}} and {{form}} stand for our text, quoted each way")
	flags.StringVar(&raw.publishPrivate, "publish-private", "",
		"a POST to this `URL` causes an event that the reader has no right to")
	flags.StringVar(
		&c.Run,
		"run",
		"",
		"start, restart and stop the server with this shell `COMMAND`; PORT is set for it",
	)
	flags.StringVar(&c.Restart, "restart", "", "this shell `COMMAND` restarts a server that --run did not start")
	flags.StringVar(&c.Resync, "resync", "resync", "the `NAME` of the event by which the server admits a gap")
	flags.Func("origin", "the page's `ORIGIN`, if it is not the stream's", into(&c.Origin, parseOrigin))
	flags.BoolVar(&c.Heavy, "heavy", false, "allow the checks that send load, to an address that is not loopback")
	flags.Func("only", "run only the checks in this `LIST`: "+strings.Join(check.IDs(), ","), addCheckIDs(&c.Only))
	flags.Func("skip", "leave out the checks in this `LIST`", addCheckIDs(&c.Skip))
	flags.StringVar(
		&raw.lang,
		"lang",
		"",
		"the messages' `LANGUAGE`, en or ru (default: from LC_ALL, LC_MESSAGES or LANG)",
	)
	for _, file := range o.reports {
		flags.StringVar(&file.path, file.flag, "", "write the "+file.flag+" report to this `FILE`")
	}
	return flags
}

func (o *checkOptions) readTarget(target string, flags *flag.FlagSet) (err error) {
	if strings.Contains(target, "://") {
		o.config.URL, err = parseAddress("the stream", target)
		return err
	}
	o.file = target
	flags.Visit(func(f *flag.Flag) {
		if !slices.Contains([]string{"only", "skip", "lang", "json", "junit", "html"}, f.Name) {
			err = fmt.Errorf("%s needs an address that starts with http:// or https://, and %q would be a file",
				dashed(f.Name), withoutQuery(target))
		}
	})
	return err
}

// httpToken matches a method or a header's name.
var httpToken = regexp.MustCompile("^[\\w!#$%&'*+.^`|~-]+$")

func (o *checkOptions) readRequests(raw checkFlags) error {
	c := &o.config
	var errs [6]error
	c.Header, errs[0] = parseHeaders("-H", raw.headers)
	c.PublishHeader, errs[1] = parseHeaders("--publish-header", raw.publishHeaders)
	c.Publish, errs[2] = parseAddress("--publish", raw.publish)
	c.PublishPrivate, errs[3] = parseAddress("--publish-private", raw.publishPrivate)
	c.RootCAs, errs[4] = readCertificates(raw.caFile)
	if len(raw.data) > 0 {
		c.Body, errs[5] = readBody(raw.data)
	}
	if c.Method = strings.ToUpper(c.Method); c.Method == "" && (c.Body != "" || len(raw.data) > 0) {
		c.Method = http.MethodPost
	}
	switch {
	case c.Method != "" && !httpToken.MatchString(c.Method):
		return errors.New("-X must be a method such as POST")
	case c.Run != "" && c.Restart != "":
		return errors.New("--run restarts the server itself, so leave out --restart")
	case raw.publish == "" && (raw.publishPrivate != "" || c.PublishBody != "" || len(raw.publishHeaders) > 0):
		return errors.New("--publish-header, --publish-body and --publish-private need --publish")
	case c.Header.Get("Last-Event-ID") != "":
		return errors.New("the checks set Last-Event-ID themselves, so leave it out of -H")
	}
	return errors.Join(errs[:]...)
}

// readOutput finds a report that cannot be written now, and not after a minute of checks.
func (o *checkOptions) readOutput(raw checkFlags) error {
	locale := cmp.Or(raw.lang, os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG"))
	lang := i18n.Lang(strings.ToLower(locale[:min(len(locale), 2)]))
	switch {
	case check.Speaks(lang):
		o.config.Lang = lang
	case raw.lang != "":
		return fmt.Errorf("--lang must be en or ru, not %q", raw.lang)
	}
	for _, file := range o.reports {
		folder, err := os.Stat(filepath.Dir(file.path))
		switch {
		case file.path == "":
		case err != nil || !folder.IsDir():
			return fmt.Errorf("--%s: there is no folder %s", file.flag, filepath.Dir(file.path))
		case strings.HasPrefix(file.path, "-"):
			return fmt.Errorf("--%s needs the name of a file to write, not %s", file.flag, file.path)
		case isSameFile(file.path, o.file):
			return fmt.Errorf("--%s would overwrite the capture %s", file.flag, o.file)
		}
	}
	return nil
}

func isSameFile(a, b string) bool {
	first, firstErr := os.Stat(a)
	second, secondErr := os.Stat(b)
	return firstErr == nil && secondErr == nil && os.SameFile(first, second)
}

// parseAddress returns nil for an empty text.
func parseAddress(what, text string) (*url.URL, error) {
	if text == "" {
		return nil, nil
	}
	u, err := url.Parse(text)
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Hostname() == "" {
		return nil, fmt.Errorf("%s needs an address such as http://127.0.0.1:3000/events", what)
	}
	return u, nil
}

func withoutQuery(address string) string {
	before, _, _ := strings.Cut(address, "?")
	return before
}

func parseHeaders(flagName string, lines []string) (http.Header, error) {
	header := http.Header{}
	for i, line := range lines {
		name, value, found := strings.Cut(line, ":")
		value = strings.TrimSpace(value)
		isControl := func(letter rune) bool { return letter < ' ' && letter != '\t' || letter == 0x7f }
		if !found || !httpToken.MatchString(name) || strings.ContainsFunc(value, isControl) {
			return nil, fmt.Errorf("%s number %d must be one line of the form 'Name: value'", flagName, i+1)
		}
		header.Add(name, value)
	}
	return header, nil
}

// readBody joins the parts as curl does.
func readBody(parts []string) (string, error) {
	for i, part := range parts {
		if path, isFile := strings.CutPrefix(part, "@"); isFile {
			content, err := os.ReadFile(path)
			if err != nil {
				return "", fmt.Errorf("-d: %w", err)
			}
			parts[i] = strings.TrimPrefix(string(content), "\uFEFF")
		}
	}
	return strings.Join(parts, "&"), nil
}

// readCertificates returns nil, which stands for the system's, if there is no file.
func readCertificates(path string) (*x509.CertPool, error) {
	if path == "" {
		return nil, nil
	}
	content, err := os.ReadFile(path)
	if err != nil {
		return nil, fmt.Errorf("--cacert: %w", err)
	}
	pool := x509.NewCertPool()
	if !pool.AppendCertsFromPEM(content) {
		return nil, fmt.Errorf("--cacert: %s holds no PEM certificate", path)
	}
	return pool, nil
}

// parseOrigin writes an origin as a browser sends it. A sandboxed page has the origin null.
func parseOrigin(text string) (string, error) {
	if text == "null" {
		return text, nil
	}
	u, err := url.Parse(strings.ToLower(text))
	if err != nil || u.Scheme == "" || u.Host == "" {
		return "", errors.New("it must be an origin such as https://app.example.com")
	}
	usualPort := map[string]string{"http": ":80", "https": ":443"}[u.Scheme]
	return u.Scheme + "://" + strings.TrimSuffix(u.Host, usualPort), nil
}

func addCheckIDs(list *[]string) func(string) error {
	return func(text string) error {
		ids := splitList(strings.ToLower(text))
		if len(ids) == 0 {
			return errors.New("it names no check")
		}
		for _, id := range ids {
			if !slices.Contains(check.IDs(), id) {
				return fmt.Errorf("there is no check %q; the checks are %s", id, strings.Join(check.IDs(), ", "))
			}
		}
		*list = append(*list, ids...)
		return nil
	}
}
