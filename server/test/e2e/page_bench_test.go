package e2e

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/sselab/server/test/browsertest"
)

const pageRuns = 5

// BenchmarkPage prints the table under "The page" in docs/performance.md.
func BenchmarkPage(b *testing.B) {
	table := []string{"| The page | Measured | Aim |", "|---|---|---|"}
	row := func(what, aim, format string, args ...any) {
		table = append(table, fmt.Sprintf("| %s | %s | %s |", what, fmt.Sprintf(format, args...), aim))
	}
	b.Run("load", func(b *testing.B) { benchmarkLoad(b, row) })
	b.Run("first-visit", func(b *testing.B) { benchmarkFirstVisit(b, row) })
	b.Run("start", func(b *testing.B) { benchmarkStart(b, row) })
	b.Run("next-lesson", func(b *testing.B) { benchmarkNextLesson(b, row) })
	b.Run("burst", func(b *testing.B) { benchmarkBurst(b, row) })
	b.Run("memory", func(b *testing.B) { benchmarkMemory(b, row) })
	fmt.Printf("\n%s\n\n", strings.Join(table, "\n"))
}

type addRow func(what, aim, format string, args ...any)

func medianOf[T any](runs []T, value func(T) float64) float64 {
	sorted := slices.SortedFunc(slices.Values(runs), func(a, b T) int { return cmp.Compare(value(a), value(b)) })
	return value(sorted[len(runs)/2])
}

// pressWhenReady presses Reply at the first chance, and notes when Alice's panel shows the notification.
const pressWhenReady = `new MutationObserver((_, observer) => {
	if (document.querySelector('[data-reader=alice][data-received="1"]')) {
		window.worked = performance.now();
		observer.disconnect();
	} else if (!window.pressed && document.querySelector("[data-reader=alice][data-connection=open]")) {
		window.pressed = true;
		setTimeout(() => document.querySelector("[data-control=reply]").click());
	}
}).observe(document, {subtree: true, attributes: true, childList: true})`

const megabytesOnTheWire = "performance.getEntries().reduce((sum, e) => sum + (e.transferSize ?? 0), 0) / 1e6"

type pageLoad struct{ Text, Button, Wasm, Total float64 }

func timeLoad(p *browsertest.Tab, url string) (load pageLoad) {
	p.Open(url)
	p.WaitFor("window.worked")
	p.Eval(`{
		text: performance.getEntriesByName("first-contentful-paint")[0].startTime / 1000, button: worked / 1000,
		wasm: performance.getEntriesByType("resource").find((e) => e.name.endsWith(".wasm")).encodedBodySize / 1e6,
		total: `+megabytesOnTheWire+`,
	}`, &load)
	p.Eval("sessionStorage.clear()", nil) // the next visit makes a lab too
	p.Open("about:blank")
	return load
}

func benchmarkLoad(b *testing.B, row addRow) {
	site := browsertest.Serve(b, browsertest.Options{})
	var cold, warm []pageLoad
	for range pageRuns {
		p := browsertest.OptimisingChromium.NewTab(b)
		p.DevTools("Network.emulateNetworkConditions", browsertest.Params{
			"offline": false, "latency": 20, "downloadThroughput": 10e6 / 8, "uploadThroughput": 10e6 / 8,
		}, nil)
		p.DevTools("Page.addScriptToEvaluateOnNewDocument", browsertest.Params{"source": pressWhenReady}, nil)
		cold = append(cold, timeLoad(p, site.URL+"/playground"))
		warm = append(warm, timeLoad(p, site.URL+"/playground"))
		p.Close()
	}
	text, button := func(l pageLoad) float64 { return l.Text }, func(l pageLoad) float64 { return l.Button }
	row("Readable text, cold / warm", "0.5 s cold", "%.2f s / %.2f s", medianOf(cold, text), medianOf(warm, text))
	row("First working button, cold / warm", "3 s cold", "%.2f s / %.2f s",
		medianOf(cold, button), medianOf(warm, button))
	row("WebAssembly on the wire", "1.75 MB", "%.2f MB", cold[0].Wasm)
	row("Everything on the wire, cold / warm", "", "%.2f MB / %.0f kB", cold[0].Total, warm[0].Total*1000)
}

// mainThread is what the page's main thread did, in milliseconds.
type mainThread struct{ longest, longestCPU, totalCPU, elapsed float64 }

type traceEvent struct {
	Name      string
	Pid, Tid  int
	Dur, Tdur float64 // by the clock and by the thread's CPU time, in microseconds
}

func traceTasks(p *browsertest.Tab, during func()) (m mainThread) {
	var events []traceEvent
	complete := make(chan struct{})
	p.OnDevTools("Tracing.dataCollected", func(params json.RawMessage) {
		var chunk struct{ Value []traceEvent }
		_ = json.Unmarshal(params, &chunk)
		events = append(events, chunk.Value...)
	})
	p.OnDevTools("Tracing.tracingComplete", func(json.RawMessage) { close(complete) })
	p.DevTools("Tracing.start", browsertest.Params{"traceConfig": browsertest.Params{
		"includedCategories": []string{"toplevel", "blink.user_timing"}, "excludedCategories": []string{"*"},
	}}, nil)
	p.Eval(`performance.mark("main thread")`, nil)
	began := time.Now()
	during()
	m.elapsed = float64(time.Since(began).Milliseconds())
	p.DevTools("Tracing.end", nil, nil)
	<-complete
	mark := events[slices.IndexFunc(events, func(e traceEvent) bool { return e.Name == "main thread" })]
	for _, e := range events {
		if e.Pid == mark.Pid && e.Tid == mark.Tid && e.Name == "ThreadControllerImpl::RunTask" {
			m.longest, m.longestCPU = max(m.longest, e.Dur/1000), max(m.longestCPU, e.Tdur/1000)
			m.totalCPU += e.Tdur / 1000
		}
	}
	if m.totalCPU == 0 {
		p.Fatalf("the trace has no tasks")
	}
	return m
}

// quietPlayground has nothing listening to its network, which would cost a message for each event.
func quietPlayground(b *testing.B, preload string) *browsertest.Tab {
	site := browsertest.Serve(b, browsertest.Options{})
	p := browsertest.OptimisingChromium.NewTab(b)
	p.DevTools("Network.disable", nil, nil)
	p.DevTools("Page.addScriptToEvaluateOnNewDocument", browsertest.Params{"source": preload}, nil)
	p.Open(site.URL + "/playground")
	p.Wait(alicePanel + "[data-connection=open][data-verdict=in-sync]")
	return p
}

// burstUpTo sends 1,000 replies, and waits without polling until Alice has that many in all.
func burstUpTo(p *browsertest.Tab, total int) {
	p.Do(repliesTo(17, 1000))
	p.Eval(fmt.Sprintf(`new Promise((done) => {
		const panel = document.querySelector(%q);
		const check = () => panel.matches('[data-received="%d"][data-verdict=in-sync]') &&
			(observer.disconnect(), requestAnimationFrame(done));
		const observer = new MutationObserver(check);
		observer.observe(panel, {attributes: true});
		check();
	})`, alicePanel, total), nil)
}

func benchmarkBurst(b *testing.B, row addRow) {
	measure := func(slowdown int) (runs []mainThread) {
		for range pageRuns {
			p := quietPlayground(b, "")
			p.DevTools("Emulation.setCPUThrottlingRate", browsertest.Params{"rate": slowdown}, nil)
			runs = append(runs, traceTasks(p, func() { burstUpTo(p, 1000) }))
			p.Close()
		}
		return runs
	}
	slowed, plain := measure(4), measure(1)
	worst := slices.MaxFunc(slowed, func(a, b mainThread) int { return cmp.Compare(a.longest, b.longest) })
	row("Burst of 1,000, CPU slowed 4×: longest task, median / worst run", "200 ms", "%.0f ms / %.0f ms",
		medianOf(slowed, func(m mainThread) float64 { return m.longest }), worst.longest)
	row("The same: until the page is in sync", "", "%.1f s",
		medianOf(slowed, func(m mainThread) float64 { return m.elapsed / 1000 }))
	row("At full speed: CPU time of the longest task / of all", "", "%.0f ms / %.0f ms",
		medianOf(plain, func(m mainThread) float64 { return m.longestCPU }),
		medianOf(plain, func(m mainThread) float64 { return m.totalCPU }))
}

const keepWasmMemory = `{
	const instantiate = WebAssembly.instantiateStreaming;
	WebAssembly.instantiateStreaming = async (...args) => {
		const result = await instantiate(...args);
		window.wasmMemory = result.instance.exports.mem;
		return result;
	};
}`

func benchmarkMemory(b *testing.B, row addRow) {
	p := quietPlayground(b, keepWasmMemory)
	var wasm, heap, nodes []string
	for total := 1000; total <= 100_000; total += 1000 {
		burstUpTo(p, total)
		if total != 10_000 && total%50_000 != 0 {
			continue
		}
		var (
			wasmBytes float64
			script    struct{ UsedSize float64 }
			dom       struct{ Nodes int }
		)
		p.DevTools("HeapProfiler.collectGarbage", nil, nil)
		p.Eval("wasmMemory.buffer.byteLength", &wasmBytes)
		p.DevTools("Runtime.getHeapUsage", nil, &script)
		p.DevTools("Memory.getDOMCounters", nil, &dom)
		wasm = append(wasm, fmt.Sprintf("%.1f", wasmBytes/1e6))
		heap = append(heap, fmt.Sprintf("%.1f", script.UsedSize/1e6))
		nodes = append(nodes, fmt.Sprint(dom.Nodes))
	}
	row("WebAssembly memory after 10,000 / 50,000 / 100,000 events", "flat", "%s MB", strings.Join(wasm, " / "))
	row("JavaScript heap, likewise", "flat", "%s MB", strings.Join(heap, " / "))
	row("DOM nodes, likewise", "flat", "%s", strings.Join(nodes, " / "))
}
