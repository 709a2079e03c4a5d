package capture

import (
	"slices"
	"strings"
	"testing"
)

func events(data ...string) string { return "data: " + strings.Join(data, "\n\ndata: ") + "\n\n" }

func chatToken(text string) string {
	return `{"choices":[{"delta":{"content":"` + text + `"},"finish_reason":null}]}`
}

var bodyCases = []struct {
	body string
	end  End
	want []Kind
}{
	{": open\n\nretry: 5\n\nid: 1\n\nevent: a\ndata: one\ndata: two\n\n: ping", EndUnknown, nil},
	{"\uFEFFdata: a\r\n\r\n", EndUnknown, nil},
	{"data: Hello\nHow are you?\n\n", EndUnknown, []Kind{BareLine}},
	{"data: a\n\ndata: b\n", EndUnknown, []Kind{Unfinished}},
	{"data: a", EndUnknown, []Kind{Unfinished}},
	{"data: a\n\ndata: \xd0", StillOpen, nil},
	{"da", StillOpen, nil},
	{"data: a\ndata: b\n", EndUnknown, []Kind{NoBlankLine}},
	{"data: a\n  \n", EndUnknown, []Kind{FalseBlank, Unfinished}},
	{"Data: a\n\n", EndUnknown, []Kind{MisspeltField, NoEvents}},
	{"data: a\n\uFEFFdata: b\n\n", EndUnknown, []Kind{LateBOM}},
	{"retry: 5s\nid: \x00\ndata: caf\xe9\n\n", EndUnknown, []Kind{NotUTF8, BadID, BadRetry}},
	{"<!doctype html>\n<title>Sign in</title>\n", Ended, []Kind{NotAStream}},
	{`{"answer":42}`, Ended, []Kind{NotAStream}},
	{"id: 1\ndata: a\nid: 2\ndata: b\n\n", EndUnknown, []Kind{Merged}},
	{"data: {\"a\":1}\ndata: {\"a\":2}\n\n", EndUnknown, []Kind{Merged}},
	{"data: [\ndata: {\"a\":1}\ndata: ]\n\n", EndUnknown, nil},
	{"data:Hello\n\ndata: world\n\n", EndUnknown, []Kind{EatenSpace}},
	{"data: Hello\n\ndata:  world\n\ndata:\n\n", EndUnknown, nil},
	{"data:Hello\n\ndata: [DONE]\n\n", EndUnknown, nil},
	{"event: ping\n\ndata: a\n\n", EndUnknown, []Kind{NameOnly}},
	{"id: 1 data: a\n\n", EndUnknown, []Kind{RunOn}},
	{"event: updatedata: a\n\n", EndUnknown, []Kind{RunOn}},
	{"retry: 5 id: 1 data: a", EndUnknown, []Kind{RunOn}},
	{"event: metadata:changed\ndata: the id: 1\n\n", EndUnknown, nil},
	{`data: a\n\n`, EndUnknown, []Kind{EscapedBreak}},
	{`data: {"a":1}\n\ndata: {"a"`, StillOpen, []Kind{EscapedBreak}},
	{`event: a\ndata: b` + "\n\n", EndUnknown, []Kind{EscapedBreak}},
	{events(`{"text":"a \"b\ndata: c\n"}`, `a token\n\n`), EndUnknown, nil},
	{"event: update \ndata: a\n\n", EndUnknown, []Kind{SpacedName}},
	{"event:  update\ndata: a\n\n", EndUnknown, []Kind{SpacedName}},
	{": ping\n\n", EndUnknown, []Kind{NoEvents}},

	{"data: a\n\nevent: error\ndata: overloaded\n\n", EndUnknown, []Kind{EndsInError}},
	{"event: error\ndata: once\n\ndata: and on it goes\n\n", EndUnknown, nil},
	{events(chatToken("a"), `{"error":{"message":"overloaded"}}`, "[DONE]"), Ended, []Kind{EndsInError}},
	{events(`{"error":null,"done":true}`), Ended, nil},
	{events("a"), Ended, []Kind{NoEndMarker}},
	{"id: 1\n" + events("a"), Ended, nil},
	{events("a") + "event: done\ndata:\n\n", Ended, nil},
	{events(chatToken("a")), EndUnknown, []Kind{NoEndMarker}},
	{events(chatToken("a")), StillOpen, nil},
	{events(chatToken("a"), `{"choices":[{"finish_reason":"stop"}]}`, `{"choices":[],"usage":{}}`), Ended, nil},
}

func TestJudgeBody(t *testing.T) {
	for _, c := range bodyCases {
		if got := kindsOf(JudgeBody([]byte(c.body), c.end)); !slices.Equal(got, c.want) {
			t.Errorf("%q gives %v, want %v", c.body, got, c.want)
		}
	}
}

func TestSaysComplete(t *testing.T) {
	if !SaysComplete([]byte(events("a", "[DONE]"))) || SaysComplete([]byte(events("[DONE]", "a"))) {
		t.Error("an end marker should count only after the last of the text")
	}
}

func TestHeads(t *testing.T) {
	const stream = "200 OK\nCache-Control: no-store\nContent-Type: text/event-stream"
	for head, want := range map[string][]Kind{
		stream + "; charset=UTF-8":                   nil,
		stream + "\nContent-Type: Text/Event-Stream": nil,
		stream + ";charset=ISO-8859-1":               {OtherCharset},
		stream + "\nContent-Length: 9":               {FixedLength},
		stream + "\nContent-Encoding: gzip":          {Compressed},
		"200 OK\nContent-Type: text/event-stream":    {Cacheable},
		"200 OK\nContent-Type: text/plain":           {BadContentType},
		"200 OK":                                     {NoContentType},
		"204 No Content":                             {BadStatus},
		"302 Found\nLocation: /login":                {Redirect},
	} {
		if got := kindsOf(read(t, "HTTP/1.1 "+head+"\n\ndata: a\n\n").Findings); !slices.Equal(got, want) {
			t.Errorf("%q gives %v, want %v", head, got, want)
		}
	}
}

func TestJoinedText(t *testing.T) {
	const text = "Hi there"
	two := func(shape string) string {
		return events(strings.Replace(shape, "@", "Hi", 1), strings.Replace(shape, "@", " there", 1), "[DONE]")
	}
	for body, want := range map[string]Joined{
		two("@"):                              {text, 2, ""},
		two(`"@"`):                            {text, 2, "JSON.parse(data)"},
		two(chatToken("@")):                   {text, 2, "choices[0].delta.content"},
		two(`{"delta":{"text":"@"}}`):         {text, 2, "delta.text"},
		two(`{"type":7,"delta":"@"}`):         {text, 2, "delta"},
		two(`{"token":"@"}`):                  {text, 2, "token"},
		two(`{"message":{"content":"@"}}`):    {text, 2, "message.content"},
		two(`{"roomId":"@"}`):                 {},
		"data:Hi\n\ndata: there\n\n":          {"Hithere", 2, ""},
		"event: ping\ndata: 1\n\n" + two("@"): {text, 2, ""},
		two(`{"candidates":[{"content":{"parts":[{"text":"@"}]}}]}`): {text, 2, "candidates[0].content.parts[].text"},
	} {
		if got := read(t, body).Joined; got != want {
			t.Errorf("%q gives %+v, want %+v", body, got, want)
		}
	}
}

func TestAQuoteShowsTheBrokenByte(t *testing.T) {
	found := JudgeBody([]byte(events(strings.Repeat("я", 100)+"\xe9!")), EndUnknown)
	if want := "…" + strings.Repeat("я", 12) + "\xe9!"; found[0].Quote != want {
		t.Errorf("the quote is %q, want %q", found[0].Quote, want)
	}
}
