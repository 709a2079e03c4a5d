package e2e

import (
	"flag"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"example.com/sselab/app/i18n"
	"example.com/sselab/server/test/browsertest"
)

var everyHeight = flag.Bool("every-height", false, "check the element's height at every step of every lesson")

// heightProbe runs in a frame. It gives the frame each width and height, and returns the heights that the lab asks for.
const heightProbe = `(() => {
	const frame = frameElement;
	const style = frame.style.cssText;
	const asked = %[1]s.map((width) => %[2]s.map((height) => {
		frame.style.width = width + "px";
		frame.style.height = height + "px";
		frame.offsetHeight;
		return sselabFrame.wantedHeight();
	}));
	frame.style.cssText = style;
	return asked;
})()`

const frameFits = `innerHeight === sselabFrame.wantedHeight() &&
	[document.documentElement, ...document.querySelectorAll(".lesson > *")]
		.every((e) => e.scrollHeight <= e.clientHeight)`

// An element settles if the height that it asks for is the same whatever height it has.
func TestElementSettlesOnAHeight(t *testing.T) {
	t.Parallel()
	lessons, widths := []string{"open-response"}, []int{320, 639, 640, 660, 1000}
	if *everyHeight {
		lessons = nil
		for _, l := range builtInCourse(t).Summaries(i18n.English) {
			lessons = append(lessons, l.ID)
		}
		for width := 360; width < 1000; width += 40 {
			widths = append(widths, width)
		}
		slices.Sort(widths)
		widths = slices.Compact(widths)
	}
	for _, id := range lessons {
		t.Run(id, func(t *testing.T) {
			t.Parallel()
			p, f := openElement(t, `lesson="`+id+`"`)
			wantOneHeight(t, f, widths)
			p.restore("sselab1~" + id + ".1.1.0~~") // the page before Start changes for a returning learner
			f.Wait("html[data-kept]")
			wantOneHeight(t, f, widths)
			p.restore("")
			f.WaitGone("html[data-kept]")
			f.WaitFor(frameFits)
			p.start("iframe")
			for ; ; f.SolveStep() {
				state := f.LessonState()
				if wantOneHeight(t, f, widths); state == "finished" {
					break
				}
			}
		})
	}
	t.Run("playground", func(t *testing.T) {
		t.Parallel()
		p, f := openElement(t, "")
		p.start("iframe").Wait(embedReader("alice", "in-sync"))
		wantOneHeight(t, f, widths)
		f.Click(".enlarge")
		f.Wait(".enlarged")
		wantOneHeight(t, f, widths)
	})
}

// openElement puts the host page on the lab's own origin, where a script can resize the frame and measure it at once.
func openElement(t *testing.T, attributes string) (p coursePage, frame *browsertest.Tab) {
	lab := browsertest.Serve(t, browsertest.Options{Wrap: func(site http.Handler) http.Handler {
		mux := http.NewServeMux()
		mux.Handle("/", site)
		mux.HandleFunc("/course", func(w http.ResponseWriter, _ *http.Request) {
			fmt.Fprintf(w, `<!doctype html><link rel="icon" href="data:,"><script src="/embed.js"></script>
				<div style="width:660px"><sse-lab %s></sse-lab></div>`, attributes)
		})
		return mux
	}})
	p = coursePage{browsertest.ChromiumWithScrollBars.NewTab(t)}
	p.Viewport(1100, 1400)
	p.Open(lab.URL + "/course")
	frame = p.Frame("iframe")
	frame.WaitFor(`window.sselabFrame`)
	return p, frame
}

func wantOneHeight(t *testing.T, f *browsertest.Tab, widths []int) {
	t.Helper()
	f.WaitFor(frameFits)
	heights := []int{300, 480, 600, 3000} // on both sides of each query on the height
	var asked [][]int
	var step string
	f.Eval(fmt.Sprintf(heightProbe, browsertest.JS(widths), browsertest.JS(heights)), &asked)
	f.Eval(`((lesson) => lesson ? lesson.dataset.step + ", " + lesson.dataset.state : "playground")
		(document.querySelector(".lesson"))`, &step)
	var unsettled []string
	for i, wanted := range asked {
		if slices.Min(wanted) != slices.Max(wanted) {
			unsettled = append(unsettled, fmt.Sprintf("%d px wide, it asks for %v", widths[i], wanted))
		}
	}
	if len(unsettled) > 0 {
		t.Fatalf("%s, at heights %v:\n%s", step, heights, strings.Join(unsettled, "\n"))
	}
}
