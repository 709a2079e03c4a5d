package browsertest

import (
	"cmp"
	"flag"
	"fmt"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

var (
	shot    = flag.String("shot", "", "the start of the screenshots' file names")
	path    = flag.String("path", "/", "the page, with ?lang= if wanted; or a whole URL")
	sizes   = flag.String("sizes", "1366x768", "viewports, with commas between")
	themes  = flag.String("themes", "light", "light, dark, or light,dark")
	whole   = flag.Bool("whole", false, "capture below the fold too")
	firefox = flag.Bool("firefox", false, "use Firefox")
	webKit  = flag.Bool("webkit", false, "use WebKit")
	steps   = flag.String("steps", "", "what to do first, with '; ' between: "+
		"click SELECTOR, hover SELECTOR, wait SELECTOR, type SELECTOR <- TEXT, key NAME, do ACTION, "+
		"eval JS (printed under -v), sleep 1s, shot NAME")
)

func TestScreenshot(t *testing.T) {
	browser, url, prefix := Chromium, *path, cmp.Or(*shot, filepath.Join(t.TempDir(), "shot"))
	if *firefox {
		browser = Firefox
	} else if *webKit {
		browser = WebKit
	}
	if strings.HasPrefix(url, "/") {
		url = Serve(t, Options{}).URL + url
	}
	p := browser.NewTab(t)
	p.Open(url)
	p.WaitGone("html[data-frontend=loading]")
	for step := range strings.SplitSeq(*steps, "; ") {
		perform(p, strings.TrimSpace(step), prefix)
	}
	captureAll(p, prefix)
}

func perform(p *Tab, step, prefix string) {
	switch verb, rest, _ := strings.Cut(step, " "); verb {
	case "":
	case "click":
		p.Click(rest)
	case "hover":
		p.Hover(rest)
	case "wait":
		p.Wait(rest)
	case "type":
		selector, text, _ := strings.Cut(rest, " <- ")
		p.Type(selector, text)
	case "key":
		p.Key(rest)
	case "do":
		p.Do(rest)
	case "eval":
		var value any
		p.Eval(rest, &value)
		p.t.Log(value)
	case "sleep":
		pause, err := time.ParseDuration(rest)
		p.must(err)
		time.Sleep(pause)
	case "shot":
		captureAll(p, prefix+"-"+rest)
	default:
		p.t.Fatalf("unknown step %q", step)
	}
}

func captureAll(p *Tab, prefix string) {
	for size := range strings.SplitSeq(*sizes, ",") {
		var width, height int
		_, err := fmt.Sscanf(size, "%dx%d", &width, &height)
		p.must(err)
		p.Viewport(width, height)
		for theme := range strings.SplitSeq(*themes, ",") {
			p.Theme(theme)
			p.Eval("new Promise((done) => requestAnimationFrame(() => setTimeout(done, 250)))", nil) // transitions
			name := fmt.Sprintf("%s-%s-%s.png", prefix, size, theme)
			p.capture(name, *whole)
			file, err := os.Open(name)
			p.must(err)
			picture, err := png.DecodeConfig(file)
			p.must(cmp.Or(err, file.Close()))
			if picture.Width != width {
				p.t.Errorf("%s is %d px wide, not %d: does the page scroll sideways?", name, picture.Width, width)
			}
		}
	}
}
