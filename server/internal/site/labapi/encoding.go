package labapi

import (
	"net/http"
	"strconv"
	"strings"

	"example.com/sselab/app/protocol"
)

// acceptsGzip says whether Accept-Encoding names gzip, with a weight above zero.
func acceptsGzip(r *http.Request) bool {
	for _, list := range r.Header.Values("Accept-Encoding") {
		for item := range strings.SplitSeq(strings.ToLower(list), ",") {
			if name, parameter, _ := strings.Cut(item, ";"); strings.TrimSpace(name) == "gzip" {
				weight, err := strconv.ParseFloat(strings.TrimPrefix(strings.TrimSpace(parameter), "q="), 64)
				return err != nil || weight > 0
			}
		}
	}
	return false
}

func setHeaders(w http.ResponseWriter, headers []protocol.Header) {
	for _, h := range headers {
		w.Header().Set(h.Name, h.Value)
	}
}
