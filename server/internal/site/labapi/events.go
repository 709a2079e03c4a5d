package labapi

import (
	"errors"
	"maps"
	"net/http"
	"slices"
	"strings"

	"example.com/sselab/app/protocol"
	"example.com/sselab/server/internal/lab"
	"example.com/sselab/server/internal/memory"
)

// What a page is told of a request.
const (
	maxShownHeaders = 24
	maxShownBytes   = 200
	masked          = "(hidden)"
)

func (a *api) events(w http.ResponseWriter, r *http.Request, l *lab.Lab, reader protocol.Reader) {
	query := r.URL.Query()
	cursor, _ := cursorOf(r)
	attempt := lab.Attempt{Reader: reader, Origin: protocol.FromOutside, Cursor: clip(cursor), StatusOf: statusOf}
	switch {
	case query.Has(protocol.ParamPage):
		attempt.Origin, attempt.Label = protocol.FromPage, query.Get(protocol.ParamPage)
	case query.Has(protocol.ParamTab):
		attempt.Origin, attempt.Label = protocol.FromTab, query.Get(protocol.ParamTab)
	}
	attempt.AcceptsGzip = acceptsGzip(r)
	SetStreamHeaders(w.Header())
	attempt.Describe = func() (*protocol.Request, []protocol.Header) {
		request := describeRequest(r)
		request.Origin = attempt.Origin
		return &request, shown(w.Header())
	}

	countAgain := memory.CountElsewhere(w) // the lab counts an attempt that is held or open
	stream, err := l.Connect(r.Context(), attempt)
	if err == nil {
		setHeaders(w, stream.Headers())
		serveStream(w, r, stream, countAgain)
		return
	}
	countAgain()
	if errors.Is(err, lab.ErrHoldOver) {
		w.WriteHeader(http.StatusOK)
		return
	}
	setCommonHeaders(w.Header())
	refuse(w, err)
}

// describeRequest is what a page may be shown of a request, all but its Origin.
func describeRequest(r *http.Request) protocol.Request {
	query := r.URL.Query()
	cursor, fromQuery := cursorOf(r)
	request := protocol.Request{
		Source: clip(query.Get(protocol.ParamPage)),
		Cursor: clip(cursor), FromQuery: fromQuery, TokenInURL: query.Has(protocol.ParamToken),
		Target: clip(r.URL.Path), Proto: r.Proto, Headers: shown(r.Header),
	}
	if request.TokenInURL {
		query.Set(protocol.ParamToken, "hidden")
	}
	if len(query) > 0 {
		request.Target += "?" + clip(query.Encode())
	}
	return request
}

// cursorOf prefers the header: a reconnecting browser repeats the URL, whose cursor is old by then.
func cursorOf(r *http.Request) (cursor string, fromQuery bool) {
	// Two values are joined, as a proxy may join them. That makes no valid cursor, and so brings resync.
	if cursor = strings.Join(r.Header.Values("Last-Event-ID"), ", "); cursor != "" {
		return cursor, false
	}
	cursor = strings.Join(r.URL.Query()[protocol.ParamCursor], ", ")
	return cursor, cursor != ""
}

func shown(h http.Header) (headers []protocol.Header) {
	for _, name := range slices.Sorted(maps.Keys(h)) {
		value := strings.Join(h[name], ", ")
		switch name {
		case "Cookie":
			value = cookieName + "=" + masked
		case "Authorization", "Proxy-Authorization", "Referer":
			value = masked
		case "Last-Event-Id":
			name = "Last-Event-ID"
		}
		headers = append(headers, protocol.Header{Name: clip(name), Value: clip(value)})
	}
	return headers[:min(len(headers), maxShownHeaders)]
}

// clip copies, so that nothing keeps a large request alive. What it cuts is marked, and so is no valid cursor.
func clip(text string) string {
	if len(text) > maxShownBytes {
		return text[:maxShownBytes] + "…"
	}
	return strings.Clone(text)
}
