//go:build unix

package deploytest

import (
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"sync"
	"syscall"
	"testing"

	"example.com/sselab/server/test/browsertest"
	"example.com/sselab/server/test/labtest"
	"example.com/sselab/server/test/require"
)

const (
	root        = "../../.."
	testVersion = "v0.0.1-test"
	archiveName = "sselab-" + testVersion + "-" + runtime.GOOS + "-" + runtime.GOARCH
)

// scratch holds what is built once for all the tests.
var scratch string

func TestMain(m *testing.M) {
	var err error
	if scratch, err = os.MkdirTemp("", "sselab-deploytest"); err != nil {
		panic(err)
	}
	defer os.RemoveAll(scratch)
	browsertest.Main(m)
}

func runIn(dir, program string, args ...string) error {
	cmd := exec.Command(program, args...)
	cmd.Dir = dir
	if output, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w\n%s", cmd, err, output)
	}
	return nil
}

// unpack makes this platform's archive as make dist does, and unpacks it far from the source.
var unpack = sync.OnceValue(func() error {
	err := runIn(root, "go", "run", "./server/cmd/release", "-version", testVersion, "-out", scratch,
		runtime.GOOS+"/"+runtime.GOARCH)
	if err != nil {
		return err
	}
	return runIn(scratch, "tar", "-xzf", archiveName+".tar.gz")
})

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func released(t *testing.T) string {
	must(t, unpack())
	return filepath.Join(scratch, archiveName, "sselab")
}

// need finds a program, also where only root would look for it.
func need(t *testing.T, name string) string {
	t.Helper()
	return require.Program(t, name, "/usr/sbin/"+name)
}

// process is a program that ends, with its children, when the test does.
type process struct {
	*exec.Cmd
	t      *testing.T
	log    string
	exited chan struct{}
}

// launch runs a command in an empty folder, unless it names one.
func launch(t *testing.T, cmd *exec.Cmd) *process {
	log, err := os.Create(filepath.Join(t.TempDir(), "output"))
	must(t, err)
	defer log.Close()
	if cmd.Dir == "" {
		cmd.Dir = t.TempDir()
	}
	cmd.Env = append(cmd.Environ(), "TMPDIR="+cmd.Dir)
	cmd.Stdout, cmd.Stderr, cmd.SysProcAttr = log, log, &syscall.SysProcAttr{Setpgid: true}
	must(t, cmd.Start())
	p := &process{cmd, t, log.Name(), make(chan struct{})}
	go func() {
		_ = cmd.Wait()
		close(p.exited)
	}()
	t.Cleanup(func() {
		if p.kill(); t.Failed() {
			t.Logf("%s said:\n%s", cmd, p.output())
		}
	})
	return p
}

func (p *process) running() bool {
	select {
	case <-p.exited:
		return false
	default:
		return true
	}
}

func (p *process) kill() {
	if p.running() {
		_ = syscall.Kill(-p.Process.Pid, syscall.SIGKILL)
	}
	<-p.exited
}

func (p *process) wait() (status int) {
	p.t.Helper()
	labtest.Eventually(p.t, p.Path+" has exited", func() bool { return !p.running() })
	return p.ProcessState.ExitCode()
}

func (p *process) output() string { return readFile(p.t, p.log) }

// await waits for output that matches, and returns the pattern's last group.
func (p *process) await(pattern string) string {
	p.t.Helper()
	var match []string
	labtest.Eventually(p.t, "the output matches "+pattern, func() bool {
		running := p.running()
		match = regexp.MustCompile(pattern).FindStringSubmatch(p.output())
		return match != nil || !running
	})
	if match == nil {
		p.t.Fatalf("it exited without saying %s", pattern)
	}
	return match[len(match)-1]
}

func readFile(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(name)
	must(t, err)
	return string(data)
}

// replica is a running sselab.
type replica struct {
	*process
	labtest.Server
	addr string
}

func serve(t *testing.T, args ...string) replica {
	t.Helper()
	return awaitReplica(launch(t, exec.Command(released(t), append([]string{"--addr", "127.0.0.1:0"}, args...)...)))
}

func awaitReplica(p *process) replica {
	p.t.Helper()
	return replica{p, connect(p.t, p.await(`SSE Lab is at (\S+)/\n`)), p.await(`SSE Lab is at \w+://([^/]+)`)}
}

// connect returns a client that takes the tests' own certificate, and HTTP/2 where it is offered.
func connect(t *testing.T, url string) labtest.Server {
	transport := &http.Transport{ForceAttemptHTTP2: true, TLSClientConfig: &tls.Config{InsecureSkipVerify: true}}
	// So that not reading soon blocks the server.
	transport.HTTP2 = &http.HTTP2Config{MaxReceiveBufferPerStream: 64 << 10}
	t.Cleanup(transport.CloseIdleConnections)
	return labtest.Server{T: t, URL: url, Client: &http.Client{Transport: transport}}
}

// certificate writes httptest's certificate and key to files.
func certificate(t *testing.T) (certFile, keyFile string) {
	donor := httptest.NewTLSServer(nil)
	donor.Close()
	pair, dir := donor.TLS.Certificates[0], t.TempDir()
	key, err := x509.MarshalPKCS8PrivateKey(pair.PrivateKey)
	must(t, err)
	certFile, keyFile = filepath.Join(dir, "fullchain.pem"), filepath.Join(dir, "privkey.pem")
	must(t, os.WriteFile(certFile, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: pair.Certificate[0]}),
		0o600))
	must(t, os.WriteFile(keyFile, pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key}), 0o600))
	return certFile, keyFile
}

func dial(t *testing.T, addr, send string) net.Conn {
	conn, err := net.Dial("tcp", addr)
	must(t, err)
	t.Cleanup(func() { _ = conn.Close() })
	_, err = conn.Write([]byte(send))
	must(t, err)
	return conn
}
