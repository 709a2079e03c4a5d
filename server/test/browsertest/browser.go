package browsertest

import (
	"bufio"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"
)

// Patience is how long anything is waited for. It is long because a passing test never uses it up.
const Patience = 60 * time.Second

// Names that every browser resolves to this machine. Unlike localhost, they are not secure contexts.
const (
	LabHost   = "lab.test"
	OtherHost = "other.test"
)

// Browser is a browser and its configuration. Equal ones share a process.
type Browser struct {
	Name  string
	flags []string
	prefs Params
}

// The browsers. A test's page is gone before optimised WebAssembly repays its compiling, so only benchmarks wait for that.
var (
	OptimisingChromium = Browser{Name: "chromium"}
	Chromium           = OptimisingChromium.WithFlags("--js-flags=--liftoff-only")
	Firefox            = Browser{Name: "firefox", prefs: Params{"javascript.options.wasm_optimizingjit": false}}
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
func InBoth(t *testing.T, test func(*testing.T, Browser)) {
	for _, b := range []Browser{Chromium, Firefox} {
		t.Run(b.Name, func(t *testing.T) {
			t.Parallel()
			test(t, b)
		})
	}
}

// engine is what differs between browsers before there is a page.
type engine struct {
	programs []string
	prepare  func(b Browser, profile string) (args []string, err error)
	connect  func(url string) (*rpc, error)
	quit     string
	newTab   func(*rpc, *watch) (driver, error)
}

func (b Browser) engine() engine {
	if b.Name == Firefox.Name {
		return firefoxEngine
	}
	return chromiumEngine
}

// process is a running browser.
type process struct {
	*rpc
	quit    string
	cmd     *exec.Cmd
	exited  chan struct{}
	profile string
}

var running = struct {
	sync.Mutex
	processes map[string]*process
	missing   map[string]bool
}{processes: map[string]*process{}, missing: map[string]bool{}}

// Main runs the tests and then ends the browsers. Call it from TestMain.
func Main(m *testing.M) {
	m.Run()
	Shutdown()
}

// Shutdown ends the browsers, for a TestMain that cannot use Main.
func Shutdown() {
	running.Lock()
	defer running.Unlock()
	for _, p := range running.processes {
		p.stop()
	}
	clear(running.processes)
	for name := range running.missing {
		fmt.Printf("\n*** NO %s FOUND: ITS TESTS WERE SKIPPED ***\n\n", strings.ToUpper(name))
	}
}

func (b Browser) process(t testing.TB) *process {
	t.Helper()
	running.Lock()
	defer running.Unlock()
	key := fmt.Sprint(b)
	if p := running.processes[key]; p != nil {
		return p
	}
	setting := "SSELAB_" + strings.ToUpper(b.Name)
	programs := b.engine().programs
	if chosen := os.Getenv(setting); chosen != "" {
		programs = []string{chosen}
	}
	for _, name := range programs {
		if program, err := exec.LookPath(name); err == nil {
			p, err := b.start(program)
			if err != nil {
				t.Fatalf("starting %s: %v", program, err)
			}
			running.processes[key] = p
			return p
		}
	}
	running.missing[b.Name] = true
	giveUp := t.Skipf
	if os.Getenv("CI") == "true" {
		giveUp = t.Fatalf
	}
	giveUp("found none of %q; install one, or name it in %s", programs, setting)
	return nil
}

var listening = regexp.MustCompile(`listening on (ws://\S+)`)

func (b Browser) start(program string) (_ *process, err error) {
	e := b.engine()
	p := &process{quit: e.quit, exited: make(chan struct{})}
	if p.profile, err = os.MkdirTemp("", "sselab-"+b.Name); err != nil {
		return nil, err
	}
	defer func() {
		if err != nil {
			p.stop()
		}
	}()
	args, err := e.prepare(b, p.profile)
	if err != nil {
		return nil, err
	}
	p.cmd = exec.Command(program, append(args, b.flags...)...)
	dieWithParent(p.cmd)
	type result struct {
		url string
		err error
	}
	started := make(chan result, 2)
	go p.run(func(url string, err error) { started <- result{url, err} })
	select {
	case r := <-started:
		if err = r.err; err == nil {
			p.rpc, err = e.connect(r.url)
		}
		return p, err
	case <-time.After(2 * Patience):
		return nil, fmt.Errorf("it did not listen within %v", 2*Patience)
	}
}

// run lasts as long as the browser. It calls report when the browser listens, and when it has exited.
func (p *process) run(report func(url string, err error)) {
	runtime.LockOSThread() // for dieWithParent, the parent is this thread
	defer close(p.exited)
	output, err := p.cmd.StderrPipe()
	if err == nil {
		err = p.cmd.Start()
	}
	if err != nil {
		report("", err)
		return
	}
	var said []string
	found := false
	for lines := bufio.NewScanner(output); lines.Scan(); {
		if found {
			continue
		}
		said = append(said, lines.Text())
		if match := listening.FindStringSubmatch(lines.Text()); match != nil {
			found = true
			report(match[1], nil)
		}
	}
	_ = p.cmd.Wait()
	report("", fmt.Errorf("it exited, saying:\n%s", strings.Join(said, "\n")))
}

func (p *process) stop() {
	defer os.RemoveAll(p.profile)
	if p.rpc != nil {
		defer p.socket.CloseNow()       //nolint:errcheck // the browser has gone
		go p.call("", p.quit, nil, nil) //nolint:errcheck // it may exit before it answers
		select {
		case <-p.exited:
		case <-time.After(5 * time.Second):
		}
	}
	if p.cmd != nil && p.cmd.Process != nil {
		_ = p.cmd.Process.Kill()
	}
}

// JS writes a Go value as a JavaScript literal.
func JS(value any) string {
	literal, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return string(literal)
}
