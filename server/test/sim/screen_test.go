package sim

import (
	"errors"
	"fmt"
	"html"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/bootstrap"
	"example.com/sselab/app/control"
	"example.com/sselab/app/i18n"
	"example.com/sselab/app/protocol"
	"example.com/sselab/app/script"
	"example.com/sselab/app/session"
	"example.com/sselab/app/ui/inspect"
	"example.com/sselab/app/ui/kit"
	"example.com/sselab/app/ui/labview"
	"example.com/sselab/app/widget"
	"example.com/sselab/web"
)

func (w *World) env(lang i18n.Lang) *kit.Env {
	return &kit.Env{Catalog: catalogOf(w.T, lang), Boot: &bootstrap.Data{}, Lab: w.Session, Refresh: func() {}}
}

var tagsAndSpace = regexp.MustCompile(`(\s*<[^>]*>)+\s*`)

// alicesPageMust checks the text of her panel, as the screen renders it.
func (w *World) alicesPageMust(show, notShow string) {
	w.T.Helper()
	panels := &labview.Panels{
		View: kit.View{Env: w.env(i18n.English)}, Show: widget.Show{Panels: []widget.Panel{widget.AlicePage}},
	}
	text := html.UnescapeString(tagsAndSpace.ReplaceAllString(app.HTMLString(panels), " "))
	if !strings.Contains(text, show) || strings.Contains(text, notShow) {
		w.T.Errorf("got %q, want %q and not %q", text, show, notShow)
	}
}

func (w *World) openChat(room protocol.Room) {
	page := w.Session.Page(protocol.Alice)
	page.OpenChat(room)
	w.Until("the chat is connected", func() bool { return page.Chat().Connected })
}

func replyWith(room int, text string) string {
	return fmt.Sprintf(`{"do":"reply","room":"ticket-%d","text":%q}`, room, text)
}

func TestAnOpenChatFollowsTheTimeBar(t *testing.T) {
	Run(t, on(protocol.Basic()), func(w *World) {
		w.openChat(protocol.Ticket17)
		w.Do(replyWith(17, "earlier"))
		then := w.Session.History().Position()
		w.Do(replyWith(17, "afterwards"))
		w.Pass(time.Second)
		w.alicesPageMust("afterwards", "paused moment")
		w.Session.History().Seek(then)
		w.alicesPageMust("earlier", "afterwards")
	})
}

func TestAChatClosesWhenItsRoomIsTakenAway(t *testing.T) {
	Run(t, on(protocol.Basic()), func(w *World) {
		w.Do(replyWith(21, "private"))
		w.openChat(protocol.Ticket21)
		w.alicesPageMust("private", "may not enter")
		w.Do(revoke)
		w.alicesPageMust("Alice may not enter #21", "private")
	})
	Run(t, on(protocol.Production()), func(w *World) {
		w.openChat(protocol.Ticket21)
		w.Do(revoke)
		page := w.Session.Page(protocol.Alice)
		w.Until("the chat has gone with its ticket", func() bool { return page.Chat() == nil })
	})
}

func TestAFailedMessageStaysInItsChat(t *testing.T) {
	Run(t, on(protocol.Basic()), func(w *World) {
		w.Send(`{"do":"say","reader":"alice","room":"ticket-17","text":"my words","loseAck":true}`)
		w.Send(logout)
		w.Pass(time.Minute)
		w.Do(login)
		w.openChat(protocol.Ticket21)
		w.alicesPageMust("No messages yet", "my words")
		w.openChat(protocol.Ticket17)
		w.alicesPageMust("not sent Alice my words No acknowledgement came", "sending")
	})
}

func TestAProblemStaysUntilTheLabMovesOn(t *testing.T) {
	for name, next := range map[string]string{"an action": reply, "a reset": `{"do":"reset"}`} {
		t.Run(name, func(t *testing.T) {
			Run(t, on(protocol.Basic()), func(w *World) {
				env := w.env(i18n.English)
				env.Do(protocol.SetOne("window", "5000"))
				w.Pass(time.Minute)
				if want := "`window` cannot be “5000”. Enter a whole number from 0 to 1000."; env.Problem != want {
					t.Errorf("got %q, want %q", env.Problem, want)
				}
				if w.Do(next); env.Problem != "" {
					t.Errorf("%q is still shown", env.Problem)
				}
			})
		})
	}
}

// mustBeExplained fails unless every language has its own complete words for the error.
func mustBeExplained(t *testing.T, err error) {
	t.Helper()
	for _, lang := range web.Langs() {
		env := &kit.Env{Catalog: catalogOf(t, lang)}
		text := env.Explain(err)
		if text == env.T("error.unknown") || strings.Contains(text, err.Error()) || unfilled.MatchString(text) {
			t.Errorf("%s explains %#v as %q", lang, err, text)
		}
	}
}

func TestEveryRefusalIsExplainedInEveryLanguage(t *testing.T) {
	for _, code := range protocol.RefusalCodes {
		for _, orZero := range []bool{false, true} {
			details := protocol.RefusalDetails{Reader: protocol.Alice, Range: protocol.Range{OrZero: orZero}}
			mustBeExplained(t, fmt.Errorf("step 3: %w", protocol.NewRefusal(code, details, "open /srv/nats")))
		}
	}
	for _, err := range []error{control.ErrInterrupted, session.ErrBusy, script.ErrDamaged, script.ErrTooLarge} {
		mustBeExplained(t, err)
	}
}

func TestAnErrorWithNoWordsIsNeverQuoted(t *testing.T) {
	env := &kit.Env{Catalog: english(t)}
	const raw = "open /srv/nats"
	for _, err := range []error{errors.New(raw), &protocol.Refusal{Code: "new", Message: raw}} {
		if text := env.Explain(err); text != env.T("error.unknown") {
			t.Errorf("got %q", text)
		}
	}
}

func TestTheWireSaysWhenTheProxyDidNotObeyItsHeader(t *testing.T) {
	Run(t, on(protocol.Production()), func(w *World) {
		remarks := func() bool {
			wire := &inspect.Wire{View: kit.View{Env: w.env(i18n.English)}}
			return strings.Contains(app.HTMLString(wire), "not obeyed")
		}
		w.Send(`{"do":"proxy","reader":"alice","bufferBytes":4096}`)
		w.Send(reply)
		if w.Pass(time.Second); remarks() {
			t.Error("the proxy obeyed, and the wire says that it did not")
		}
		w.Send(set(`"noBuffer":false`))
		w.Send(reply)
		if w.Pass(time.Second); !remarks() {
			t.Error("the wire shows the header on a buffered response, with no remark")
		}
	})
}
