package browsertest

import (
	"crypto/tls"
	"encoding/json"
	"io"
	"net/http"
	"strings"

	"example.com/sselab/app/protocol"
)

// Lab is the lab that a page runs.
type Lab struct {
	ID  string
	URL string // of /labs/{lab}
	protocol.Created
}

const storedLab = `(() => {
	const isOfThisPage = (key) => location.pathname.endsWith(key.split(/[.:\/]/).pop());
	const name = Object.keys(sessionStorage).filter((k) => k.startsWith("sselab.lab"))
		.sort((a, b) => isOfThisPage(b) - isOfThisPage(a))[0];
	const lab = JSON.parse(sessionStorage[name]);
	const {base} = document.querySelector("script[data-wasm]").dataset;
	return {...lab, url: location.origin + base + "/labs/" + lab.id};
})()`

// Lab waits until the page has stored a lab, and returns it. Of several, it prefers the one named after the page.
func (p *Tab) Lab() (lab Lab) {
	p.t.Helper()
	p.poll("a lab in sessionStorage", func() (bool, error) { return true, p.eval(storedLab, &lab) })
	lab.URL = strings.NewReplacer(LabHost, "127.0.0.1", OtherHost, "127.0.0.1").Replace(lab.URL)
	return lab
}

// Do sends actions, written in JSON, to the page's lab over the HTTP API. Each has taken effect when Do returns.
func (p *Tab) Do(actions ...string) {
	p.t.Helper()
	lab := p.Lab()
	for _, action := range actions {
		p.request(lab, http.MethodPost, "/actions", action)
	}
}

// State is what the server knows about the page's lab.
func (p *Tab) State() (state protocol.LabState) {
	p.t.Helper()
	p.must(json.Unmarshal(p.request(p.Lab(), http.MethodGet, "", ""), &state))
	return state
}

// DeleteLab ends the page's lab behind its back.
func (p *Tab) DeleteLab() {
	p.t.Helper()
	p.request(p.Lab(), http.MethodDelete, "", "")
}

var client = &http.Client{Timeout: Patience, Transport: &http.Transport{
	DisableKeepAlives: true,
	TLSClientConfig:   &tls.Config{InsecureSkipVerify: true}, // tests make their own certificates
}}

func (p *Tab) request(lab Lab, method, path, body string) []byte {
	p.t.Helper()
	request, err := http.NewRequest(method, lab.URL+path, strings.NewReader(body))
	p.must(err)
	request.Header.Set("Authorization", "Bearer "+lab.Key)
	response, err := client.Do(request)
	p.must(err)
	defer response.Body.Close()
	answer, err := io.ReadAll(response.Body)
	p.must(err)
	if response.StatusCode >= http.StatusMultipleChoices {
		p.Fatalf("%s %s %s: %s %s", method, path, body, response.Status, answer)
	}
	return answer
}
