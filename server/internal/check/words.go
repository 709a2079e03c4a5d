package check

import (
	"embed"
	"errors"
	"fmt"
	"net/url"
	"strconv"
	"strings"
	"time"

	"go.yaml.in/yaml/v3"

	"example.com/sselab/app/eventstream"
	"example.com/sselab/app/i18n"
	"example.com/sselab/web"
)

// The checker's messages are here and not in web/i18n, so that browsers do not download them.
//
//go:embed messages
var messageFiles embed.FS

// Speaks says whether the checker has messages in a language.
func Speaks(lang i18n.Lang) bool {
	_, err := messageFiles.ReadFile("messages/" + string(lang) + ".yaml")
	return err == nil
}

// words makes the texts of a report. Whatever a server sent must pass through quote or spell on its way there.
type words struct {
	catalog *i18n.Catalog
	secrets secrets
}

// newWords adds the checker's messages to the site's catalogue, which words the findings of package capture.
func newWords(config Config) (*words, error) {
	catalog, err := web.Catalog(config.Lang)
	if err != nil {
		return nil, err
	}
	file, err := messageFiles.ReadFile("messages/" + string(config.Lang) + ".yaml")
	if err == nil {
		err = yaml.Unmarshal(file, &catalog.Strings)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot read the checker's messages: %w", err)
	}
	return &words{catalog: catalog, secrets: findSecrets(config)}, nil
}

func text(name, value string) i18n.Arg { return i18n.S(name, value) }

func number(name string, value int) i18n.Arg { return i18n.N(name, value) }

func seconds(name string, d time.Duration) i18n.Arg {
	return text(name, strconv.FormatFloat(d.Round(time.Second).Seconds(), 'f', -1, 64))
}

func (w *words) say(key string, args ...i18n.Arg) string { return w.catalog.T(key, args...) }

// because returns the reason to skip a check, or to stop the run.
func (w *words) because(key string, args ...i18n.Arg) error { return errors.New(w.say(key, args...)) }

func (w *words) pass(key string, args ...i18n.Arg) Result {
	return Result{Outcome: Pass, Message: w.say(key, args...)}
}

// warn and fail take the usual cause from the message KEY.cause.
func (w *words) warn(key string, args ...i18n.Arg) Result {
	return Result{Outcome: Warn, Message: w.say(key, args...), Cause: w.say(key+".cause", args...)}
}

func (w *words) fail(key string, args ...i18n.Arg) Result {
	result := w.warn(key, args...)
	result.Outcome = Fail
	return result
}

// quote makes untrusted text fit to stand inside a message. Secrets go first: a cut could leave half of one.
func (w *words) quote(untrusted string) string {
	const most = 120
	return strings.ReplaceAll(escape(clip(w.secrets.hide(untrusted), most)), "`", `\x60`)
}

// spell shows untrusted bytes line by line, with each line end written out.
func (w *words) spell(untrusted string) string {
	const mostLines, mostPerLine = 40, 200
	var lines []string
	for line := range strings.Lines(w.secrets.hide(untrusted)) {
		if len(lines) == mostLines {
			lines = append(lines, "…")
			break
		}
		content := strings.TrimRight(line, "\r\n")
		lines = append(lines, escape(clip(content, mostPerLine)+clip(line[len(content):], mostPerLine)))
	}
	return strings.Join(lines, "\n")
}

// lastLines makes the end of a process's output safe to print.
func (w *words) lastLines(output string) string {
	const mostLines, mostPerLine = 25, 200
	output = strings.NewReplacer("\r\n", "\n", "\t", "    ").Replace(w.secrets.hide(output))
	lines := strings.Split(strings.Trim(output, "\n"), "\n")
	lines = lines[max(0, len(lines)-mostLines):]
	for i, line := range lines {
		lines[i] = escape(clip(line, mostPerLine))
	}
	return strings.Join(lines, "\n")
}

// address shows a URL without its password and the values of its query, any of which may be a credential.
func (w *words) address(u *url.URL) string {
	shown := url.URL{Scheme: u.Scheme, Host: u.Host, Path: u.Path, RawPath: u.RawPath}
	var query []string
	for pair := range strings.SplitSeq(u.RawQuery, "&") {
		if name, _, hasValue := strings.Cut(pair, "="); hasValue {
			query = append(query, name+"="+hidden)
		} else if pair != "" {
			query = append(query, hidden)
		}
	}
	shown.RawQuery = strings.Join(query, "&")
	return w.quote(shown.String())
}

func escape(raw string) string { return eventstream.Join(eventstream.Spell(raw)) }

// clip keeps the first letters of a text.
func clip(s string, most int) string {
	for at := range s {
		if most--; most < 0 {
			return s[:at] + "…"
		}
	}
	return s
}
