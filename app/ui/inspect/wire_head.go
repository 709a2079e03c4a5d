package inspect

import (
	"slices"
	"strconv"
	"strings"

	"example.com/sselab/app/audit"
	"example.com/sselab/app/i18n"
	"example.com/sselab/app/protocol"
	"example.com/sselab/app/ui/frames"
	"example.com/sselab/app/ui/kit"
)

const (
	cursorHeader    = "Last-Event-ID"
	bufferingHeader = "X-Accel-Buffering"
)

// The headers that matter to a stream, in the order shown. HTTP gives their order no meaning.
var (
	leadingRequestHeaders = []string{cursorHeader, "Accept", "Cookie"}
	// These lead instead if the response is gzipped.
	encodingRequestHeaders = []string{cursorHeader, "Accept-Encoding"}
	leadingResponseHeaders = []string{"Content-Type", "Content-Encoding", "Cache-Control", bufferingHeader}
)

// head collects the lines of a request and its response.
type head struct {
	env   *kit.Env
	lines []wireLine
	// special starts the keys of explanations that, where they exist, stand in for the usual ones.
	special string
}

// headLines puts what matters first, since a browser's dozen other headers would push the response out of sight.
func headLines(env *kit.Env, s *audit.Stream, blind bool) []wireLine {
	h := head{env: env}
	request := s.Request
	requestKey := "wire.request"
	if request.FromQuery {
		requestKey = "wire.request.cursor"
	}
	h.add(wireLine{text: "GET " + request.Target + " " + request.Proto, class: "is-start"}, requestKey)
	if request.Cursor == "" && env.Reached("cursor") {
		h.add(wireLine{text: env.T("wire.no-cursor"), remark: true, class: "is-remark"}, "wire.no-cursor.why")
	}
	leading := leadingRequestHeaders
	if s.Gzipped() {
		leading = encodingRequestHeaders
	}
	moreAsked := h.leading("request", request.Headers, leading)

	var moreAnswered []protocol.Header
	if r := s.Response; r != nil {
		status := wireLine{text: request.Proto + " " + strconv.Itoa(r.Status), class: "is-start opens-part"}
		h.add(status, statusKey(r, blind))
		moreAnswered = h.leading("response", r.Headers, leadingResponseHeaders)
		if !blind && bufferedDespiteHeader(s) {
			h.add(wireLine{text: env.T("wire.unheeded"), remark: true, class: "is-remark"}, "wire.unheeded.why")
		}
	}
	h.rest("response", moreAnswered)
	h.rest("request", moreAsked)
	return h.lines
}

// bufferedDespiteHeader says whether the lab's proxy has held bytes of a response that asked proxies not to.
// That happens when noBuffer is turned off after the stream has opened.
func bufferedDespiteHeader(s *audit.Stream) bool {
	asked := slices.ContainsFunc(s.Response.Headers, func(h protocol.Header) bool { return h.Name == bufferingHeader })
	return asked && slices.ContainsFunc(s.Writes, func(w audit.Write) bool { return w.Fate == protocol.ProxyHeld })
}

func statusKey(r *protocol.Response, blind bool) string {
	switch {
	case r.Status == 200 && (blind || r.By == protocol.ByBroker):
		return "wire.status.open"
	case r.Status == 200:
		return "wire.status.empty"
	case blind:
		return "wire.status.error"
	}
	return "wire.status." + string(r.By)
}

func (h *head) add(line wireLine, key string, args ...i18n.Arg) {
	line.explain = func() string { return h.env.T(key, args...) }
	h.lines = append(h.lines, line)
}

// leading adds the named headers, and returns the others.
func (h *head) leading(side string, headers []protocol.Header, names []string) (others []protocol.Header) {
	others = slices.Clone(headers)
	for _, name := range names {
		if at := slices.IndexFunc(others, func(header protocol.Header) bool { return header.Name == name }); at >= 0 {
			h.header(side, others[at])
			others = slices.Delete(others, at, at+1)
		}
	}
	return others
}

func (h *head) rest(side string, headers []protocol.Header) {
	if len(headers) > 0 {
		h.add(wireLine{text: h.env.T("wire.more." + side), remark: true, class: "is-remark opens-part"}, "wire.more")
	}
	for _, header := range headers {
		h.header(side, header)
	}
}

func (h *head) header(side string, header protocol.Header) {
	line := wireLine{text: header.Name + ": " + header.Value}
	if header.Name == cursorHeader {
		line.class = "is-cursor"
	}
	key := "header." + side + "." + strings.ToLower(header.Name)
	if h.env.Has(h.special + key) {
		key = h.special + key
	} else if !h.env.Has(key) {
		key = "header.other"
	}
	h.add(line, key, i18n.S("value", frames.Excerpt(header.Value)))
}
