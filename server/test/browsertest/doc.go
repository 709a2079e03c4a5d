// Package browsertest drives the real site in a real browser, for tests. Run `go generate ./web` first.
//
//	func TestMain(m *testing.M) { browsertest.Main(m) }
//
//	func TestReply(t *testing.T) {
//		t.Parallel()
//		site := browsertest.Serve(t, browsertest.Options{})
//		tab := browsertest.Chromium.NewTab(t) // or Firefox
//		tab.Open(site.URL + "/playground")
//		tab.Click("[data-control=reply]")
//		tab.Do(`{"do":"offline","reader":"alice"}`)
//		tab.Wait("[data-reader=alice][data-connection=connecting]")
//	}
//
// A test binary runs each browser once. Every tab has its own cookies, storage and six connections.
// A test fails on an uncaught exception, a Go panic, a violation of the security policy,
// a request that leaves this machine, or a string that the catalogue lacks.
//
// SSELAB_CHROMIUM and SSELAB_FIREFOX name a browser that is not on PATH. A test whose browser is absent
// is skipped, or fails when CI=true.
//
// # Screenshots
//
// This writes /tmp/lab-1366x768-light.png and three more. Every flag but -shot is optional; see TestScreenshot.
//
//	go test ./server/test/browsertest -run Screenshot -shot /tmp/lab -path '/playground?lang=ru' \
//		-sizes 1366x768,390x844 -themes light,dark -whole \
//		-steps 'wait [data-lab-status=live]; click [data-control=reply]; do {"do":"restart"}; sleep 1s'
package browsertest
