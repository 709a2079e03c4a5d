// Package browsertest drives the real site in a real browser, for tests. Run `go generate ./web` first.
//
//	func TestMain(m *testing.M) { browsertest.Main(m) }
//
//	func TestReply(t *testing.T) {
//		t.Parallel()
//		site := browsertest.Serve(t, browsertest.Options{})
//		tab := browsertest.Chromium.NewTab(t) // or Firefox or WebKit; InAll runs a test in each
//		tab.Open(site.URL + "/playground")
//		tab.Click("[data-control=reply]")
//		tab.Do(`{"do":"offline","reader":"alice"}`)
//		tab.Wait("[data-reader=alice][data-connection=connecting]")
//	}
//
// Every tab has its own cookies, storage and six connections. A test binary runs Chromium and Firefox once each.
// A test fails on an uncaught exception, a Go panic, a violation of the security policy,
// a request that leaves this machine, or a string that the catalogue lacks.
//
// SSELAB_CHROMIUM, SSELAB_FIREFOX and SSELAB_WEBKIT (for WebKitWebDriver) name a program that is not on PATH. A test
// whose browser is absent is skipped, or fails when CI=true. Under -short every test that opens a tab is skipped.
//
// # WebKit
//
// WebKit is WebKitGTK, and needs Linux and Xvfb. Each NewTab starts a whole browser, so let subtests share a tab
// through For. Its driver can do less than the others:
//
//   - A page's exceptions, policy violations and console are seen only from the first verb used on that page or frame,
//     and are collected by each later one.
//   - A window is at least about 450 px wide. A frame can be narrower.
//   - It speaks HTTP/2 to localhost and 127.0.0.1, but not to LabHost or OtherHost.
//   - Shift+Tab cannot be pressed.
//
// # Screenshots
//
// This writes /tmp/lab-1366x768-light.png and three more. Every flag but -shot is optional.
// TestScreenshot has more, such as -firefox and -webkit.
//
//	go test ./server/test/browsertest -run Screenshot -shot /tmp/lab -path '/playground?lang=ru' \
//		-sizes 1366x768,390x844 -themes light,dark -whole \
//		-steps 'wait [data-lab-status=live]; click [data-control=reply]; do {"do":"restart"}; sleep 1s'
package browsertest
