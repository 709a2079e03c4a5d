package highlight

import (
	"strings"
	"testing"
)

func TestLines(t *testing.T) {
	brief := strings.NewReplacer(`<span class="`, "[", `">`, " ", "</span>", "]", "&#39;", "'")
	for _, c := range []struct{ file, line, want string }{
		{"a.js", `if (a < b) get('http://x'); // it's <b>`,
			`[keyword if] (a &lt; b) get([string 'http://x']); [comment // it's &lt;b&gt;]`},
		{"a.js", `set.delete(x) /** t */ 'a\'b' 'open`, `set.delete(x) [comment /** t */] [string 'a\'b'] 'open`},
		{"a.go", `func new() {}`, `[keyword func] new() {}`},
		{"a.conf", `proxy_pass http://x; # why`, `proxy_pass http://x; [comment # why]`},
	} {
		if got := brief.Replace(string(Lines(c.file, c.line)[0])); got != c.want {
			t.Errorf("got  %s\nwant %s", got, c.want)
		}
	}
}
