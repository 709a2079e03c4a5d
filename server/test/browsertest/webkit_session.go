package browsertest

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"sync"
	"time"
)

// webKitSession is one running WebKitGTK browser, with its WebDriver server and its X display. A session has one set of
// cookies and connections, so each test's tab gets a session of its own.
type webKitSession struct {
	url      string
	cleanups []func() // close runs them last to first

	// WebDriver sends every command to the current window and frame, so tabs take turns.
	mu      sync.Mutex
	current webKitPlace
}

var displayNumber = regexp.MustCompile(`^(\d+)$`)

// start leaves whatever it has started for close to end, even when it fails.
func (s *webKitSession) start(xvfb, webDriver string, flags []string, w *watch) error {
	home, err := os.MkdirTemp("", "sselab-webkit")
	if err != nil {
		return err
	}
	s.cleanups = append(s.cleanups, func() { _ = os.RemoveAll(home) })

	// If the test binary dies, so does the display, and the browser exits when it loses that.
	screen := exec.Command(xvfb, "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1920x1600x24")
	display, number, err := startAndAwait(screen, displayNumber)
	if err != nil {
		return err
	}
	s.cleanups = append(s.cleanups, display.terminate)

	proxy, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return err
	}
	s.cleanups = append(s.cleanups, func() { _ = proxy.Close() })
	go serveSOCKS(proxy, w)

	if err := s.startDriver(webDriver, webKitEnvironment(number, home)); err != nil {
		return err
	}
	// Through a proxy WebKitGTK speaks no HTTP/2, so loopback addresses go directly.
	args := append([]string{
		"--automation", "--proxy=socks4a://" + proxy.Addr().String(),
		"--ignore-host=localhost", "--ignore-host=127.0.0.0/8",
	}, flags...)
	var created struct{ SessionID string }
	err = s.call(http.MethodPost, "/session", Params{"capabilities": Params{"alwaysMatch": Params{
		"acceptInsecureCerts":      true,
		"pageLoadStrategy":         "none", // with "eager", a command sent while frames load never returns
		"timeouts":                 Params{"script": 2 * Patience.Milliseconds()},
		"webkitgtk:browserOptions": Params{"args": args},
	}}}, &created)
	s.url += "/session/" + created.SessionID
	return err
}

func webKitEnvironment(display, home string) []string {
	return append(os.Environ(),
		"DISPLAY=:"+display, "GDK_BACKEND=x11", "LANG=en_US.UTF-8", "LANGUAGE=en_US", "LC_ALL=",
		"XDG_CACHE_HOME="+home, "XDG_CONFIG_HOME="+home, "XDG_DATA_HOME="+home,
		"LIBGL_ALWAYS_SOFTWARE=1", "WEBKIT_DISABLE_COMPOSITING_MODE=1", // there is no GPU
		"DBUS_SESSION_BUS_ADDRESS=disabled:", "NO_AT_BRIDGE=1", // GTK would start daemons that outlive the test
		"JSC_useOMGJIT=false", // as in the other browsers, the WebAssembly is not optimised
	)
}

func (s *webKitSession) startDriver(program string, environment []string) error {
	// The driver cannot pick a port and tell us, so we find it a free one.
	free, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return err
	}
	_ = free.Close()
	cmd := exec.Command(program, "--host=127.0.0.1", "--port="+strconv.Itoa(free.Addr().(*net.TCPAddr).Port))
	cmd.Env = environment
	driver, err := startChild(cmd)
	if err != nil {
		return err
	}
	s.cleanups = append(s.cleanups, driver.terminate) // the browser's processes are in the driver's group
	s.url = "http://" + free.Addr().String()
	deadline := time.After(Patience)
	for s.call(http.MethodGet, "/status", nil, nil) != nil {
		select {
		case <-driver.exited:
			return fmt.Errorf("%s ended: %v", program, cmd.ProcessState)
		case <-deadline:
			return errors.New(program + " does not answer")
		case <-time.After(20 * time.Millisecond):
		}
	}
	return nil
}

func (s *webKitSession) close() {
	for _, cleanup := range slices.Backward(s.cleanups) {
		cleanup()
	}
}

var webDriverClient = &http.Client{Timeout: 2 * Patience, Transport: &http.Transport{DisableKeepAlives: true}}

// call runs a WebDriver command and decodes its value into result, unless that is nil.
func (s *webKitSession) call(method, path string, params Params, result any) error {
	var body []byte
	if params != nil {
		body = []byte(JS(params))
	}
	request, err := http.NewRequest(method, s.url+path, bytes.NewReader(body))
	if err != nil {
		return err
	}
	response, err := webDriverClient.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	var answer struct{ Value json.RawMessage }
	switch err := json.NewDecoder(response.Body).Decode(&answer); {
	case err != nil:
		return err
	case response.StatusCode != http.StatusOK:
		return fmt.Errorf("%s: %s", path, answer.Value)
	case result == nil:
		return nil
	}
	return json.Unmarshal(answer.Value, result)
}
