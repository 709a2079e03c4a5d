package check_test

import (
	"net/http"
	"strings"
	"testing"

	"example.com/sselab/server/internal/check"
)

func TestCORSFollowsTheFetchStandard(t *testing.T) {
	const page = "https://page.test"
	for _, c := range []struct {
		request, origin, credentials, allowed string
		outcome                               check.Outcome
		words                                 string
	}{
		{"", "*", "", "*", check.Pass, ""},
		{"Pragma", page, "", "last-event-id", check.Pass, ""},
		{"", page + "/", "", "*", check.Fail, "is `" + page + "/`"},
		{"", "*", "", "Content-Type", check.Fail, "does not allow `last-event-id`"},
		{"X-Api-Key", "*", "", "Last-Event-ID", check.Fail, "does not allow `x-api-key`"},
		{"Cookie", "*", "true", "Last-Event-ID", check.Fail, "with cookies"},
		{"Cookie", page, "", "Last-Event-ID", check.Fail, "Allow-Credentials"},
		{"Cookie", page, "true", "*", check.Fail, "cannot resume"},
		{"Cookie", page, "true", "Last-Event-ID", check.Pass, ""},
	} {
		r := checkHandler(t, func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Access-Control-Allow-Origin", c.origin)
			w.Header().Set("Access-Control-Allow-Credentials", c.credentials)
			w.Header().Set("Access-Control-Allow-Headers", c.allowed)
			if r.Method == http.MethodGet && startStream(w, r)(":\n\n") {
				<-r.Context().Done()
			}
		}, only("cors"), func(config *check.Config, _ *fakeNetwork) {
			config.Origin, config.Header = page, http.Header{}
			for name := range strings.FieldsSeq(c.request) {
				config.Header.Set(name, "a=b")
			}
		})
		wantResult(t, r, "cors", c.outcome, c.words)
	}
}
