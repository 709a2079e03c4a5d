package textdiff

import (
	"math/rand/v2"
	"strings"
	"testing"
)

const answer = "Hello, Alice! It’s a the thing.\n\n- Done 🙂"

func spell(spans []Span) (text string) {
	for _, s := range spans {
		if s.Mark == Same {
			text += s.Text
		} else {
			text += "[" + string(s.Mark) + ":" + s.Text + "]"
		}
	}
	return text
}

func TestEachHarmIsMarkedWhereItIs(t *testing.T) {
	for name, c := range map[string]struct{ shown, wantWritten, wantShown string }{
		"none":    {answer, answer, answer},
		"nothing": {"", "[unshown:" + answer + "]", ""},
		"cut":     {"Hello, Al", "Hello, Al[unshown:ice! It’s a the thing.\n\n- Done 🙂]", "Hello, Al"},
		"word": {
			"Hello, Alice! It’s a thing.",
			"Hello, Alice! It’s a [lost:the ]thing.[unshown:\n\n- Done 🙂]", "Hello, Alice! It’s a [gap:]thing.",
		},
		"white space": {
			"Hello, Alice! It’sathething.- Done 🙂",
			"Hello, Alice! It’s[lost: ]a[lost: ]the[lost: ]thing.[lost:\n\n]- Done 🙂",
			"Hello, Alice! It’s[gap:]a[gap:]the[gap:]thing.[gap:]- Done 🙂",
		},
		"letters": {
			"Hello, Alice! It��s a the thing.\n\n- Done ��",
			"Hello, Alice! It[lost:’]s a the thing.\n\n- Done [lost:🙂]",
			"Hello, Alice! It[broken:��]s a the thing.\n\n- Done [broken:��]",
		},
		"three times": {
			answer + answer + "Hello, Alice! It", answer,
			answer + "[repeated:" + answer + "][repeated:Hello, Alice! It]",
		},
		"started over": {
			"Hello, Alice! It’s" + answer, answer,
			"Hello, Alice! It’s[repeated:Hello, Alice! It’s] a the thing.\n\n- Done 🙂",
		},
		"marker": {answer + "[DONE]", answer, answer + "[extra:[DONE]]"},
	} {
		got := Compare(answer, c.shown)
		if written, shown := spell(got.Written), spell(got.Shown); written != c.wantWritten || shown != c.wantShown {
			t.Errorf("%s: got %q and %q", name, written, shown)
		}
	}
}

func TestTheSpansAddUpToBothTexts(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	pieces := []string{"a", "я", " ", "\n", "�", "🙂", answer, answer[:13]}
	text := func() string {
		var b strings.Builder
		for range random.IntN(12) {
			b.WriteString(pieces[random.IntN(len(pieces))])
		}
		return b.String()
	}
	join := func(spans []Span) (text string) {
		for _, s := range spans {
			text += s.Text
		}
		return text
	}
	for range 500 {
		written, shown := text(), text()
		if c := Compare(written, shown); join(c.Written) != written || join(c.Shown) != shown {
			t.Fatalf("%q and %q give %q and %q", written, shown, spell(c.Written), spell(c.Shown))
		}
	}
}
