package labapi_test

import (
	"encoding/json"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/coder/websocket"

	"example.com/sselab/app/protocol"
	"example.com/sselab/server/internal/site/labapi"
	"example.com/sselab/server/test/labtest"
)

func having(kind protocol.Kind) func(protocol.ControlDown) bool {
	return func(down protocol.ControlDown) bool {
		return slices.ContainsFunc(down.Facts, func(f protocol.Fact) bool { return f.Kind == kind })
	}
}

func answered(down protocol.ControlDown) bool { return len(down.Answers) > 0 }

func acknowledged(down protocol.ChatDown) bool { return down.Ack != nil }

func TestControlTakesActionsAndGivesFacts(t *testing.T) {
	overEachTransport(t, func(t *testing.T, s server) {
		l := s.NewLab()
		control := l.Control(protocol.ControlUp{Key: l.Key})
		control.Until(having(protocol.KindSnapshot))
		control.Send(protocol.ControlUp{Ref: 7, Action: json.RawMessage(reply(ticket17, 2))})
		if got := control.Until(answered); got.Answers[0] != (protocol.Answer{Ref: 7}) ||
			l.State().Tickets[0].Seq != 2 {
			t.Errorf("got %+v", got)
		}
		control.Send(protocol.ControlUp{Ref: 8, Action: json.RawMessage(`{"do":"explode"}`)})
		if got := control.Until(answered).Answers[0].Refusal; got == nil || got.Status != http.StatusBadRequest {
			t.Errorf("got %+v", got)
		}
		control.Send(protocol.ControlUp{Ref: 9, Action: json.RawMessage(`{"do":"inject","reader":"boris","text":"x"}`)})
		got := control.Until(answered).Answers[0].Refusal
		if got.Status != http.StatusConflict || got.Code != protocol.RefusedNoStream || got.Details.Reader != boris {
			t.Errorf("got %+v", got)
		}
		s.Call(http.MethodDelete, l.Path, "", l.Bearer())
		control.WantClose(protocol.CloseLabGone)
		l.Control(protocol.ControlUp{Key: l.Key}).WantClose(protocol.CloseLabGone)
	})
}

func TestControlCatchesUpAfterADrop(t *testing.T) {
	l := start(t, setup{}).NewLab()
	first := l.Control(protocol.ControlUp{Key: l.Key})
	seen := first.Until(having(protocol.KindSnapshot)).UpTo
	_ = first.CloseNow()
	l.Do(reply(ticket17, 1))

	second := l.Control(protocol.ControlUp{Key: l.Key, Ack: seen})
	if got := second.Next(); !having(protocol.KindPublished)(got) || having(protocol.KindSnapshot)(got) {
		t.Errorf("got %+v", got)
	}
	l.Control(protocol.ControlUp{Key: l.Key}).Until(having(protocol.KindSnapshot))
	second.WantClose(protocol.CloseTakenOver)
}

func TestAnOversizedMessageClosesItsSocket(t *testing.T) {
	l := start(t, setup{}).NewLab()
	control := l.Control(protocol.ControlUp{Key: l.Key})
	control.Send(protocol.ControlUp{Key: strings.Repeat("k", labapi.DefaultMaxBodyBytes)})
	control.WantClose(websocket.StatusMessageTooBig)
}

func TestChat(t *testing.T) {
	const text = "<b>hello</b>\n\ndata: x"
	l := start(t, setup{}).NewLab()
	l.Do(`{"do":"reply","room":"ticket-17","text":"earlier"}`, reply(ticket21, 1))
	stream, chat := l.Open(alice), l.Chat(alice, ticket17)
	if got := chat.Next().Messages; len(got) != 1 || got[0].Text != "earlier" || got[0].Author != protocol.Operator {
		t.Errorf("history: %+v", got)
	}

	chat.Send(protocol.ChatUp{Ref: 1, Text: text, Key: "k", LoseAck: true})
	got := chat.Next()
	if n := stream.Notification(); got.Ack != nil ||
		got.Messages[0] != (protocol.Message{ID: n.MessageID, Seq: 2, Author: "alice", Text: text}) || n.ID != 3 {
		t.Errorf("got %+v and %+v", got, n)
	}
	for _, c := range []struct {
		up   protocol.ChatUp
		want protocol.ChatAck
	}{
		{protocol.ChatUp{Ref: 2, Text: text, Key: "k"}, protocol.ChatAck{Ref: 2, Seq: 2, Duplicate: true}},
		{protocol.ChatUp{Ref: 3, Text: text}, protocol.ChatAck{Ref: 3, Seq: 3}},
	} {
		chat.Send(c.up)
		if got := *chat.Until(acknowledged).Ack; got != c.want {
			t.Errorf("got %+v, want %+v", got, c.want)
		}
	}
	chat.Send(protocol.ChatUp{Ref: 4})
	refused := chat.Until(acknowledged).Ack
	if refused.Error != "text must not be empty" || refused.Refusal.Code != protocol.RefusedEmpty {
		t.Errorf("got %+v", refused)
	}

	l.Do(`{"do":"access","reader":"alice","room":"ticket-17","allow":false}`)
	chat.WantClose(websocket.StatusGoingAway)
	labtest.WantError(t, l.Get(alice, "chat?room=ticket-17"), http.StatusForbidden, "may not enter")
}
