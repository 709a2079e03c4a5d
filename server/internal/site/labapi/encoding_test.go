package labapi

import (
	"net/http"
	"testing"
)

func TestAcceptsGzip(t *testing.T) {
	for header, want := range map[string]bool{
		"": false, "identity": false, "br, zstd": false, "gzip;q=0": false, "br, gzip; q=0.000": false,
		"gzip": true, "gzip, deflate, br, zstd": true, "deflate, GZIP;q=0.5": true,
	} {
		if got := acceptsGzip(&http.Request{Header: http.Header{"Accept-Encoding": {header}}}); got != want {
			t.Errorf("%q: got %v", header, got)
		}
	}
}
