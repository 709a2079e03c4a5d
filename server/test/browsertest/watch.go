package browsertest

import (
	"net"
	"net/url"
	"slices"
	"strings"
	"sync"
)

// policyListener runs before a page's own scripts, in every frame.
const policyListener = `addEventListener("securitypolicyviolation",
	(e) => console.error("policy violation: " + e.violatedDirective + " " + e.blockedURI))`

// exceptionListener reports exceptions where the protocol does not: BiDi reports an exception and a lost connection
// alike, and plain WebDriver reports neither.
const exceptionListener = `;
	addEventListener("error", (e) => console.error("uncaught exception: " + e.message));
	addEventListener("unhandledrejection", (e) => console.error("uncaught exception: " + e.reason));`

// watch collects what a page must never do, and its console.
type watch struct {
	mu       sync.Mutex
	problems []string
	console  []string
}

func (w *watch) problem(text string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if !slices.Contains(w.problems, text) && len(w.problems) < 20 {
		w.problems = append(w.problems, text)
	}
}

func (w *watch) logged(text string) {
	alarming := []string{
		"policy violation: ", "uncaught exception: ", "panic: ", "fatal error: ", "call to released function",
	}
	for _, prefix := range alarming {
		if strings.HasPrefix(text, prefix) {
			w.problem(text)
		}
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	if len(w.console) < 100 {
		w.console = append(w.console, text)
	}
}

func (w *watch) requested(address string) {
	u, err := url.Parse(address)
	if err != nil || !strings.HasPrefix(u.Scheme, "http") && !strings.HasPrefix(u.Scheme, "ws") {
		return
	}
	if !isThisMachine(u.Hostname()) {
		w.problem("request to another host: " + address)
	}
}

func isThisMachine(host string) bool {
	return net.ParseIP(host).IsLoopback() || slices.Contains([]string{"localhost", LabHost, OtherHost}, host)
}

func (w *watch) takeProblems() []string {
	w.mu.Lock()
	defer w.mu.Unlock()
	problems := w.problems
	w.problems = nil
	return problems
}

func (w *watch) report() (problems, console string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	return strings.Join(w.problems, "\n"), strings.Join(w.console, "\n")
}
