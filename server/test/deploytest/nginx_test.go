//go:build unix

package deploytest

import (
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"example.com/sselab/app/protocol"
	"example.com/sselab/server/test/labtest"
)

// nginxFrame is what nginx.conf gives the documented file.
const nginxFrame = `daemon off;
master_process off;
pid nginx.pid;
events {}
http {
	client_body_temp_path body; proxy_temp_path proxy; fastcgi_temp_path fastcgi;
	uwsgi_temp_path uwsgi; scgi_temp_path scgi;
	access_log default.log;
	include sselab.conf;
}`

// serveAsDocumented starts a replica with the command that follows the nginx configuration in the manual.
func serveAsDocumented(t *testing.T, args ...string) replica {
	t.Helper()
	need(t, "nginx")
	return serve(t, append(strings.Fields(pairs(t, "deploying.md", "nginx", "sh")[0].second)[1:], args...)...)
}

// proxy is a running nginx.
type proxy struct {
	*process
	labtest.Server
}

// startNginx runs the manual's configuration in front of the replicas. edits are pairs of old and new text.
func startNginx(t *testing.T, replicas []replica, edits ...string) proxy {
	t.Helper()
	dir := t.TempDir()
	cert, _ := certificate(t)
	var servers string
	for _, r := range replicas {
		servers += "server " + r.addr + " max_fails=0;\n"
	}
	addr := freeAddr(t)

	config := pairs(t, "deploying.md", "nginx", "sh")[0].first
	edits = append(edits, "server 127.0.0.1:8080 max_fails=0;", servers, "listen 443", "listen "+addr,
		"/etc/ssl/sselab", filepath.Dir(cert), "/var/log/nginx", dir)
	for ; len(edits) > 0; edits = edits[2:] {
		if !strings.Contains(config, edits[0]) {
			t.Fatalf("the manual's configuration has no %q", edits[0])
		}
		config = strings.ReplaceAll(config, edits[0], edits[1])
	}
	nginx := runNginx(t, dir, config)
	return proxy{nginx, connect(t, "https://"+addr+"/sse")}
}

// freeAddr is needed because nginx cannot pick a port.
func freeAddr(t *testing.T) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	must(t, listener.Close())
	return listener.Addr().String()
}

func runNginx(t *testing.T, dir, config string) *process {
	must(t, os.WriteFile(dir+"/sselab.conf", []byte(config), 0o600))
	must(t, os.WriteFile(dir+"/nginx.conf", []byte(nginxFrame), 0o600))
	cmd := exec.Command(need(t, "nginx"), "-p", dir, "-c", "nginx.conf", "-e", "stderr")
	cmd.Dir = dir
	nginx := launch(t, cmd)
	labtest.Eventually(t, "nginx listens", func() bool {
		_, err := os.Stat(dir + "/nginx.pid")
		return err == nil || !nginx.running()
	})
	return nginx
}

// behindDefaultNginx puts a second nginx, with nothing but its defaults, in front of the first.
func behindDefaultNginx(t *testing.T, inner proxy) labtest.Server {
	addr := freeAddr(t)
	runNginx(t, t.TempDir(), "server { listen "+addr+"; location /sse { proxy_pass "+inner.URL+"; } }")
	return connect(t, "http://"+addr+"/sse")
}

func TestASecondNginxStreamsOnlyIfTheFirstPassesTheHeaderOn(t *testing.T) {
	const line = "proxy_pass_header X-Accel-Buffering;"
	back := []replica{serveAsDocumented(t)}
	l := behindDefaultNginx(t, startNginx(t, back)).NewLab()
	stream := l.Open(alice)
	l.Do(labtest.Reply(ticket17, 1))
	stream.WantIDs(1, 1)

	l = behindDefaultNginx(t, startNginx(t, back, line, "")).NewLab()
	var ending atomic.Bool
	arrivedEarly := make(chan bool, 1)
	go func() {
		response, err := l.Send(http.MethodGet, l.Path+"/alice/events", "", l.Cookie(alice))
		if err == nil {
			defer response.Body.Close()
			_, err = response.Body.Read(make([]byte, 1))
		}
		arrivedEarly <- err != nil || !ending.Load()
	}()
	l.AwaitSubscribers(1)
	l.Do(labtest.Reply(ticket17, 1), labtest.Set(`"keepaliveMs":250`))
	labtest.Eventually(t, "two keepalives have followed", func() bool { return l.State().Subscribers[0].Ticks >= 2 })
	ending.Store(true)
	l.Do(`{"do":"drop","reader":"alice"}`)
	if <-arrivedEarly {
		t.Error("without the line, the second nginx should hold the stream back until it ends")
	}
}

func TestTheAPIWorksBehindNginx(t *testing.T) {
	front := startNginx(t, []replica{serveAsDocumented(t)})
	l := front.NewLab()
	stream := l.Open(alice)
	if stream.Response.ProtoMajor != 2 {
		t.Errorf("got %s", stream.Response.Proto)
	}
	chat := l.Chat(alice, ticket17)
	chat.Send(protocol.ChatUp{Text: "hello"})
	stream.WantIDs(1, 1)
	l.Control(protocol.ControlUp{Key: l.Key}).Next()

	origin := "Origin: " + strings.TrimSuffix(front.URL, "/sse")
	if conn, status := l.Dial(l.Path+"/alice/chat?room=ticket-17", l.Cookie(alice), origin); conn == nil {
		t.Errorf("the chat takes its own origin for another: %d", status)
	}
	cookie := front.Call(http.MethodPut, labtest.NewPath(), "").Header.Get("Set-Cookie")
	if !strings.Contains(cookie, "Path=/sse/labs/") || !strings.Contains(cookie, "Secure") {
		t.Errorf("got the cookie %s", cookie)
	}
	stream.Close()
	l.AwaitSubscribers(0)
}

func TestNginxLogsNoQueryString(t *testing.T) {
	back := serveAsDocumented(t)
	front := startNginx(t, []replica{back})
	l := front.NewLab()
	query := "?token=" + l.Sessions.Of(protocol.Alice)
	l.Get(alice, "tickets"+query, "Referer: "+front.URL+query)
	l.Attempt(alice, query)()
	back.kill() // nginx reports a broken stream and a refused connection as errors
	if got := l.Get(alice, "events"+query).Status; got != http.StatusBadGateway {
		t.Errorf("got %d", got)
	}

	var logs string
	labtest.Eventually(t, "the last request is logged", func() bool {
		logs = readFile(t, front.Dir+"/sselab.log")
		return strings.Contains(logs, `/alice/events" 502`)
	})
	logs += readFile(t, front.Dir+"/sselab-error.log") + readFile(t, front.Dir+"/default.log") + front.output()
	if strings.Contains(logs, "?") || strings.Contains(logs, l.Sessions.Of(protocol.Alice)) || strings.Contains(logs,
		l.Key) {
		t.Error(logs)
	}
}
