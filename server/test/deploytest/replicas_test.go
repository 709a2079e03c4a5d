//go:build unix

package deploytest

import (
	"net/http"
	"os/exec"
	"path/filepath"
	"testing"

	"example.com/sselab/app/protocol"
	"example.com/sselab/server/test/labtest"
	"example.com/sselab/server/test/natstest"
)

// cluster is two replicas behind nginx, with a nats-server.
type cluster struct {
	front            proxy
	doomed, survivor replica
	natsURL          string
}

// startCluster gives each replica these flags too.
func startCluster(t *testing.T, args ...string) cluster {
	need(t, "nginx")
	program := filepath.Join(t.TempDir(), "nats-server")
	must(t, runIn(root, "env", "CGO_ENABLED=0", "go", "build", "-trimpath", "-ldflags=-s -w", "-o", program,
		"github.com/nats-io/nats-server/v2"))
	nats := launch(t, exec.Command(program, "--addr", "127.0.0.1", "--port", "-1", "--jetstream", "--store_dir",
		t.TempDir()))
	nats.await("Server is ready")
	c := cluster{natsURL: "nats://" + nats.await(`client connections on (\S+)`)}
	args = append(args, "--nats", c.natsURL)
	c.doomed, c.survivor = serveAsDocumented(t, args...), serveAsDocumented(t, args...)
	c.front = startNginx(t, []replica{c.doomed, c.survivor})
	return c
}

func (r replica) holds(path string) bool {
	return (&labtest.Lab{Server: r.Server, Path: path}).Exists()
}

// labOn makes labs through nginx until one lands on that replica.
func (c cluster) labOn(r replica) (l *labtest.Lab) {
	labtest.Eventually(r.t, "a lab lands on "+r.addr, func() bool {
		l = c.front.NewLab()
		return r.holds(l.Path)
	})
	return l
}

func TestAReplicaDiesAndComesBack(t *testing.T) {
	c := startCluster(t)
	lost, kept := c.labOn(c.doomed), c.labOn(c.survivor)
	lost.Do(durable)
	kept.Do(durable)
	if streams := natstest.Streams(t, natstest.Connect(t, c.natsURL)); len(streams) != 2 {
		t.Errorf("the outside NATS holds %v", streams)
	}
	stream := kept.Open(alice)

	c.doomed.kill()
	lost.Control(protocol.ControlUp{Key: lost.Key}).WantClose(protocol.CloseLabGone)
	kept.Do(labtest.Reply(ticket17, 1))
	stream.WantIDs(1, 1)
	var meanwhile []string
	labtest.Eventually(t, "twenty labs are made", func() bool {
		if got := c.front.Call(http.MethodGet, "/playground", "").Status; got != http.StatusOK {
			t.Fatalf("a page got %d", got)
		}
		if path := labtest.NewPath(); c.front.Call(http.MethodPut, path, "").Status == http.StatusCreated {
			meanwhile = append(meanwhile, path)
		}
		return len(meanwhile) == 20
	})

	c.labOn(serveAsDocumented(t, "--addr", c.doomed.addr))
	for _, path := range append(meanwhile, kept.Path) {
		if !(&labtest.Lab{Server: c.front.Server, Path: path}).Exists() {
			t.Errorf("nginx no longer finds %s", path)
		}
	}
}
