package browsertest

import (
	"encoding/json"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/sselab/server/test/require"
)

// Patience is how long anything is waited for. It is long because a passing test never uses it up.
const Patience = 60 * time.Second

// Names that every browser resolves to this machine. Unlike localhost, they are not secure contexts.
const (
	LabHost   = "lab.test"
	OtherHost = "other.test"
)

// Browser is a browser and its configuration.
type Browser struct {
	Name  string
	flags []string
	prefs Params
	whole bool // Chromium itself, and not its headless shell
}

// The browsers. Chromium is the cheapest, and so the usual one: see thriftyFlags. WholeChromium has the policies of a
// real profile, such as the one on cookies. OptimisingChromium is as a learner has it, for benchmarks.
var (
	OptimisingChromium     = Browser{Name: "chromium", whole: true}.WithFlags("--hide-scrollbars")
	WholeChromium          = OptimisingChromium.WithFlags(thriftyFlags...)
	ChromiumWithScrollBars = Browser{Name: "chromium", whole: require.Wide}.WithFlags(thriftyFlags...)
	Chromium               = ChromiumWithScrollBars.WithFlags("--hide-scrollbars")
	Firefox                = Browser{Name: "firefox", prefs: Params{"javascript.options.wasm_optimizingjit": false}}
	WebKit                 = Browser{Name: "webkit"}
)

// WithFlags adds command-line flags.
func (b Browser) WithFlags(flags ...string) Browser {
	b.flags = slices.Concat(b.flags, flags)
	return b
}

// WithPrefs adds about:config preferences to Firefox.
func (b Browser) WithPrefs(prefs Params) Browser {
	all := Params{}
	maps.Copy(all, b.prefs)
	maps.Copy(all, prefs)
	b.prefs = all
	return b
}

// InBoth runs a test in Chromium and in Firefox, as parallel subtests.
func InBoth(t *testing.T, test func(*testing.T, Browser)) { inEach(t, test, Chromium, Firefox) }

// InBothIfWide runs a test in Chromium, and under `make test-wide` in Firefox too.
func InBothIfWide(t *testing.T, test func(*testing.T, Browser)) {
	inEach(t, test, require.Sample(1, Chromium, Firefox)...)
}

// InAll runs a test in Chromium, Firefox and WebKit, as parallel subtests.
func InAll(t *testing.T, test func(*testing.T, Browser)) { inEach(t, test, Chromium, Firefox, WebKit) }

func inEach(t *testing.T, test func(*testing.T, Browser), browsers ...Browser) {
	for _, b := range browsers {
		t.Run(b.Name, func(t *testing.T) {
			t.Parallel()
			test(t, b)
		})
	}
}

// open opens a blank tab that shares nothing with any other.
func (b Browser) open(t testing.TB, w *watch) (driver, error) {
	t.Helper()
	require.Long(t)
	switch b.Name {
	case WebKit.Name:
		return newWebKitTab(t, b, w)
	case Firefox.Name:
		return newFirefoxTab(b.shared(t, firefoxEngine), w)
	default:
		return newChromiumTab(b.shared(t, chromiumEngine(b.whole)), w)
	}
}

// program finds the browser's program: the one that its environment variable names, or else the first of these.
func (b Browser) program(t testing.TB, names ...string) string {
	t.Helper()
	if chosen := os.Getenv("SSELAB_" + strings.ToUpper(b.Name)); chosen != "" {
		names = []string{chosen}
	}
	return require.Program(t, names...)
}

// JS writes a Go value as a JavaScript literal.
func JS(value any) string {
	literal, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return string(literal)
}
