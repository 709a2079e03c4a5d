package check

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"io"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"time"
)

// publisher causes events. Each text begins with a marker that is unique to the run, such as sselab-k3j2qa-17, so
// that an event which carries the text can be told from all others. Any goroutine may use it.
type publisher struct {
	config *Config
	words  *words
	client *client
	prefix string

	count     atomic.Int64 // of publications
	throttled atomic.Int64 // how many requests got 429
	broke     atomic.Bool  // a request has lost its connection, or got none, since hasDied last looked
}

// refusal is the error for a publication that the server answered with an error status.
type refusal struct{ error }

func newPublisher(config *Config, words *words, network *network) *publisher {
	prefix := "sselab-" + strings.ToLower(rand.Text()[:6]) + "-"
	return &publisher{config: config, words: words, client: network.newClient(false), prefix: prefix}
}

// publish causes one event, whose text is a marker and then the suffix. It returns the marker's number.
func (p *publisher) publish(ctx context.Context, suffix string) (marker int, err error) {
	return p.publishTo(ctx, p.config.Publish, suffix)
}

func (p *publisher) publishTo(ctx context.Context, u *url.URL, suffix string) (marker int, err error) {
	const mostTries, longestPause = 8, 2 * time.Second
	marker = int(p.count.Add(1))
	for try := 1; ; try++ {
		pause, err := p.post(ctx, u, p.text(marker, suffix))
		if pause == 0 || pause > longestPause || try == mostTries || !sleep(ctx, pause) {
			return marker, err
		}
	}
}

func (p *publisher) text(marker int, suffix string) string {
	return p.prefix + strconv.Itoa(marker) + suffix
}

// post returns, with the error for a 429, how long the server asks us to wait.
func (p *publisher) post(ctx context.Context, u *url.URL, content string) (retryAfter time.Duration, err error) {
	ctx, cancel := context.WithTimeout(ctx, p.config.Limits.Patience)
	defer cancel()
	template := cmp.Or(p.config.PublishBody, "{{text}}")
	defaults := http.Header{"Content-Type": {publishContentType(template)}}
	request := newRequest(ctx, http.MethodPost, u, fillBody(template, content), defaults, p.config.PublishHeader)
	address := text("url", p.words.address(u))

	// A form's handler answers with a redirect to a page, which need not be fetched.
	once := p.client.Client
	once.CheckRedirect = func(next *http.Request, via []*http.Request) error {
		if next.Method != http.MethodPost {
			return http.ErrUseLastResponse
		}
		return stayOnHost(next, via)
	}
	answer, err := once.Do(request)
	if err != nil {
		if ctx.Err() == nil {
			p.broke.Store(true)
		}
		return 0, p.words.because("publish.failed", address, text("why", p.words.explain(err, u)))
	}
	defer answer.Body.Close()
	body, _ := io.ReadAll(io.LimitReader(answer.Body, 64<<10))
	status := answer.StatusCode
	if status/100 == 2 || status == http.StatusFound || status == http.StatusSeeOther {
		return 0, nil
	}
	if status == http.StatusTooManyRequests {
		p.throttled.Add(1)
		wait, _ := strconv.Atoi(answer.Header.Get("Retry-After"))
		retryAfter = time.Duration(min(max(wait, 1), 3600)) * time.Second
	}
	said := text("body", p.words.quote(cmp.Or(strings.TrimSpace(string(body)), http.StatusText(status))))
	return retryAfter, refusal{p.words.because("publish.refused", address, number("status", status), said)}
}

// markersIn returns the numbers of our texts in an event's data, each once.
func (p *publisher) markersIn(data string) (markers []int) {
	for {
		_, after, found := strings.Cut(data, p.prefix)
		if !found {
			slices.Sort(markers)
			return slices.Compact(markers)
		}
		data = strings.TrimLeft(after, "0123456789")
		if marker, err := strconv.Atoi(after[:len(after)-len(data)]); err == nil && marker > 0 {
			markers = append(markers, marker)
		}
	}
}

// fillBody puts a text into a template. {{json}} brings its own quotes, so quotes around it are dropped.
func fillBody(template, content string) string {
	quoted, _ := json.Marshal(content)
	return strings.NewReplacer(
		`"{{json}}"`, string(quoted), "{{json}}", string(quoted),
		"{{form}}", url.QueryEscape(content), "{{text}}", content,
	).Replace(template)
}

func publishContentType(template string) string {
	switch {
	case strings.Contains(template, "{{json}}") || json.Valid([]byte(template)):
		return "application/json"
	case strings.Contains(template, "{{form}}"):
		return "application/x-www-form-urlencoded"
	}
	return "text/plain; charset=utf-8"
}

// guessContentType is for -d. It is curl's default, except that JSON is called JSON.
func guessContentType(body string) string {
	if json.Valid([]byte(body)) {
		return "application/json"
	}
	return "application/x-www-form-urlencoded"
}

// padding returns a suffix of that many bytes, which a compressor cannot make much shorter.
func padding(size int) string {
	var pad strings.Builder
	for pad.Len() < size {
		pad.WriteString("-" + rand.Text())
	}
	return pad.String()[:size]
}
