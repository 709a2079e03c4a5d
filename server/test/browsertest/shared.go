package browsertest

import (
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"sync"
	"testing"
)

// engine says how to run a browser whose one process serves every test: Chromium or Firefox.
type engine struct {
	programs []string
	prepare  func(b Browser, profile string) (args []string, err error)
	connect  func(url string) (*rpc, error)
	quit     string // the command that ends it
}

// sharedBrowser is such a browser, running.
type sharedBrowser struct {
	*rpc
	quit    string
	process *child
	profile string
}

var running = struct {
	sync.Mutex
	browsers map[string]*sharedBrowser // by configuration
}{browsers: map[string]*sharedBrowser{}}

// Main runs the tests and then ends the browsers. Call it from TestMain.
func Main(m *testing.M) {
	m.Run()
	Shutdown()
}

// Shutdown ends the browsers, for a TestMain that cannot use Main.
func Shutdown() {
	running.Lock()
	defer running.Unlock()
	for _, s := range running.browsers {
		s.stop()
	}
	clear(running.browsers)
}

// shared returns the connection to the browser with this configuration, and starts it the first time.
func (b Browser) shared(t testing.TB, e engine) *rpc {
	t.Helper()
	program, configuration := b.program(t, e.programs...), fmt.Sprint(b)
	running.Lock()
	defer running.Unlock()
	if running.browsers[configuration] == nil {
		s := &sharedBrowser{quit: e.quit}
		if err := s.start(b, e, program); err != nil {
			s.stop()
			t.Fatalf("starting %s: %v", program, err)
		}
		running.browsers[configuration] = s
	}
	return running.browsers[configuration].rpc
}

var listening = regexp.MustCompile(`listening on (ws://\S+)`)

func (s *sharedBrowser) start(b Browser, e engine, program string) (err error) {
	if s.profile, err = os.MkdirTemp("", "sselab-"+b.Name); err != nil {
		return err
	}
	args, err := e.prepare(b, s.profile)
	if err != nil {
		return err
	}
	var url string
	if s.process, url, err = startAndAwait(exec.Command(program, append(args, b.flags...)...), listening); err != nil {
		return err
	}
	s.rpc, err = e.connect(url)
	return err
}

func (s *sharedBrowser) stop() {
	defer os.RemoveAll(s.profile)
	if s.rpc != nil {
		defer s.socket.CloseNow()       //nolint:errcheck // the browser has gone
		go s.call("", s.quit, nil, nil) //nolint:errcheck // it may exit before it answers
	}
	if s.process != nil {
		s.process.stop()
	}
}
