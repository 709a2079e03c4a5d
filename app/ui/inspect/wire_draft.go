package inspect

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/audit"
	"example.com/sselab/app/i18n"
	"example.com/sselab/app/protocol"
	"example.com/sselab/app/ui/kit"
	"example.com/sselab/app/ui/narrate"
)

// latestDraft is the picker's value for following the pages' requests for drafts.
const latestDraft = "draft"

// These stand in for those of net/http, which the frontend does not import.
const methodGet, methodDelete = "GET", "DELETE"

// isDraft tells a request to a draft's route from one for notifications.
func isDraft(view *audit.State, s *audit.Stream) bool { return view.DraftStream(s.Number) != nil }

// latestDraftStream passes over DELETE, whose empty response would hide the stream that it stopped.
func latestDraftStream(view *audit.State) *audit.Stream {
	for i, s := range slices.Backward(view.DraftStreams) {
		if s.Request.Source != "" && s.Request.Method != methodDelete {
			return &view.DraftStreams[i]
		}
	}
	return nil
}

func (w *Wire) draftOptions(view *audit.State) []kit.Option {
	if !w.AnswersOnly && len(view.DraftStreams) == 0 {
		return nil
	}
	options := []kit.Option{{Value: latestDraft, Label: w.T("wire.draft.latest")}}
	for i := range view.DraftStreams {
		s := &view.DraftStreams[i]
		options = append(options, kit.Option{Value: strconv.Itoa(s.Number), Label: w.T("wire.draft.option",
			i18n.S("route", narrate.DraftRoute(s.Request)), i18n.S("clock", kit.Clock(view, s.At)),
			i18n.S("state", w.state(s)))})
	}
	return options
}

func (w *Wire) draftCurl(reader protocol.Reader) app.UI {
	content := func() app.UI {
		return app.Div().Class("stack").Body(
			app.P().Body(kit.Prose(w.About(reader, "curl.draft.text"))...),
			&kit.Copy{View: w.View, Label: w.T("curl.command"), Text: w.Lab.CurlDraft(reader, w.Origin()), Rows: 4},
		)
	}
	title := w.T("curl.draft.title")
	return &kit.Dialog{View: w.View, Name: "curl", Label: w.T("curl.label"), Title: title, Content: content}
}

var leadingDraftHeaders = []string{cursorHeader, "Authorization", "Cookie"}

// draftHeadLines is headLines for a request to a draft's route.
func draftHeadLines(env *kit.Env, s *audit.Stream) []wireLine {
	h, request := head{env: env, special: "draft."}, s.Request
	start := wireLine{text: request.Method + " " + request.Target + " " + request.Proto, class: "is-start"}
	h.add(start, "wire.draft.request."+request.Method)
	moreAsked := h.leading("request", request.Headers, leadingDraftHeaders)
	if request.Body != "" {
		h.add(wireLine{text: request.Body}, "wire.draft.body")
	}
	status := strconv.Itoa(s.Response.Status)
	key := "wire.draft.status." + status
	if !env.Has(key) {
		key = "wire.draft.status.other"
	}
	h.add(wireLine{text: request.Proto + " " + status, class: "is-start opens-part"}, key)
	h.rest("response", h.leading("response", s.Response.Headers, []string{"Content-Type", "Location", "Allow"}))
	h.rest("request", moreAsked)
	return h.lines
}

// asRead cuts a stream's bytes into the chunks that the page has read, which need not be the server's writes.
// What the page has not read stays as it was written.
func asRead(writes []shownWrite, chunks []int) (read []shownWrite) {
	for _, size := range chunks {
		if len(writes) == 0 {
			break
		}
		chunk := shownWrite{offset: writes[0].offset, isChunk: true}
		chunk.Wrote = &protocol.Wrote{}
		for len(chunk.Bytes) < size && len(writes) > 0 {
			next := &writes[0]
			n := min(size-len(chunk.Bytes), len(next.Bytes))
			chunk.At, chunk.Bytes = next.At, append(chunk.Bytes, next.Bytes[:n]...)
			if next.Wrote, next.offset = (&protocol.Wrote{Bytes: next.Bytes[n:]}), next.offset+n; len(next.Bytes) == 0 {
				writes = writes[1:]
			}
		}
		if size > 0 {
			read = append(read, chunk)
		}
	}
	return append(read, writes...)
}
