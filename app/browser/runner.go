//go:build js

package browser

import (
	"encoding/json"
	"syscall/js"

	"example.com/sselab/app/sandbox"
)

// Runner is a sandbox.Runner on a hidden frame, which web/js/runner.js lives in. It loads the frame when it is
// first asked to run a script, and keeps it for the lab's later scripts. Its owner must call Close.
type Runner struct {
	// Serial runs each function that it is given, in order, on the interface's goroutine.
	Serial func(func())

	frame     js.Value
	framePath string // empty while there is no frame
	loading   Listeners
	loaded    bool
	stop      func() // ends the present script; nil if there is none
	start     func() // starts it, once the frame has loaded
}

// Run implements sandbox.Runner.
func (r *Runner) Run(job sandbox.Job, heard func(sandbox.Batch)) sandbox.Running {
	r.stopScript()
	if job.Frame != r.framePath {
		r.loadFrame(job.Frame)
	}
	location := js.Global().Get("location")
	job.Root = js.Global().Get("URL").New(job.Root, location.Get("href")).Get("href").String()
	data, _ := json.Marshal(job)

	channel, messages := js.Global().Get("MessageChannel").New(), Listeners{Serial: r.Serial}
	port := channel.Get("port1")
	messages.On(port, func(event js.Value) {
		var batch sandbox.Batch
		if json.Unmarshal([]byte(event.Get("data").String()), &batch) == nil {
			heard(batch)
		}
	}, "message")
	port.Call("start")

	script := &runningScript{runner: r, port: port}
	r.start = func() { r.post(string(data), channel.Get("port2")) }
	r.stop = func() {
		script.stopped = true
		messages.Remove()
		port.Call("close")
	}
	if r.loaded {
		r.start()
	}
	return script
}

// runningScript is a sandbox.Running. Its port keeps a press until the frame has the other end.
type runningScript struct {
	runner  *Runner
	port    js.Value
	stopped bool
}

func (s *runningScript) Press(press sandbox.Press) {
	if data, _ := json.Marshal(press); !s.stopped {
		s.port.Call("postMessage", string(data))
	}
}

func (s *runningScript) Stop() {
	if !s.stopped {
		s.runner.stopScript()
	}
}

// Close ends the script and removes the frame.
func (r *Runner) Close() {
	r.stopScript()
	r.loading.Remove()
	if r.framePath != "" {
		r.frame.Call("remove")
	}
	r.framePath, r.loaded = "", false
}

func (r *Runner) stopScript() {
	if r.stop == nil {
		return
	}
	r.stop()
	r.start, r.stop = nil, nil
	if r.loaded {
		r.post("")
	}
}

// loadFrame puts the frame outside the body, whose children go-app owns.
func (r *Runner) loadFrame(path string) {
	r.Close()
	document := js.Global().Get("document")
	r.frame, r.framePath = document.Call("createElement", "iframe"), path
	r.frame.Set("hidden", true)
	r.frame.Call("setAttribute", "sandbox", "allow-scripts")
	r.frame.Set("src", path)
	r.loading.Serial = r.Serial
	r.loading.On(r.frame, func(js.Value) {
		if r.loaded = true; r.start != nil {
			r.start()
		}
	}, "load")
	document.Get("documentElement").Call("append", r.frame)
}

// post names no origin, since a sandboxed frame has none.
func (r *Runner) post(job string, ports ...js.Value) {
	message, transferred := newObject(), js.Global().Get("Array").New()
	message.Set("sselabRunner", job)
	for _, port := range ports {
		transferred.Call("push", port)
	}
	r.frame.Get("contentWindow").Call("postMessage", message, "*", transferred)
}
