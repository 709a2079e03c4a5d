package site

import (
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"net/http"
	"regexp"
	"slices"

	"example.com/sselab/app/bootstrap"
	"example.com/sselab/app/sandbox"
	"example.com/sselab/app/ui/coding"
	"example.com/sselab/server/internal/examples"
	"example.com/sselab/web"
)

// policyLab matches the ids that a policy can name. It keeps a visitor's address from adding to the policy.
var policyLab = regexp.MustCompile(`^[A-Za-z0-9_-]+$`)

// addRunner routes /client, and the frame in which a learner's script runs.
func (s *site) addRunner() {
	s.get("/client", s.clientDocument("client.js"))
	s.get(coding.AnswersPath, s.clientDocument("answer.js"))

	script := slices.Concat(web.Script("runner-worker.js"), web.Script("runner-answers.js"), web.Script("runner.js"))
	hash := sha256.Sum256(script)
	page := slices.Concat([]byte("<!doctype html><title>Runner</title><script>"), script, []byte("</script>"))
	s.get(sandbox.RunnerPath+"{lab}", func(w http.ResponseWriter, r *http.Request) {
		if !policyLab.MatchString(r.PathValue("lab")) {
			s.missing(w, r)
			return
		}
		h := w.Header()
		h.Set("Content-Type", "text/html; charset=utf-8")
		h.Set("Content-Security-Policy", fmt.Sprintf(
			"sandbox allow-scripts; default-src 'none'; script-src 'sha256-%s' 'unsafe-eval' blob:; "+
				"worker-src blob:; connect-src%s",
			base64.StdEncoding.EncodeToString(hash[:]), s.readerRoutes(r)))
		h.Set("X-Content-Type-Options", "nosniff")
		h.Set("Cache-Control", "no-store")
		_, _ = w.Write(page)
	})
}

// clientDocument serves an editor that begins with one of the starter's files.
func (s *site) clientDocument(starter string) http.HandlerFunc {
	files := examples.Files{starter: examples.Starter()[starter]}
	return func(w http.ResponseWriter, r *http.Request) {
		d := s.newDocument(r, bootstrap.Client)
		s.usePart(d, codePart)
		d.Boot.Starter = files.In(d.Boot.Lang)[starter]
		s.send(w, r, d)
	}
}

// readerRoutes lists, for a policy, the only addresses that a script may reach: its own reader's, in its own lab.
func (s *site) readerRoutes(r *http.Request) (sources string) {
	path := fmt.Sprintf("%s/labs/%s/%s/", s.API.BasePath, r.PathValue("lab"), sandbox.Reader)
	for _, host := range s.ownHosts(r) {
		sources += " http://" + host + path + " https://" + host + path
	}
	return sources
}
