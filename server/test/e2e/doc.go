// Package e2e holds the tests that use the whole product in a real browser, a file for each topic.
// See package browsertest.
package e2e
