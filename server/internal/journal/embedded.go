package journal

import (
	"os"

	"github.com/nats-io/nats-server/v2/server"

	"example.com/sselab/server/internal/embeddednats"
)

// startEmbedded starts a NATS server with no port. If that fails, nothing is left of it, and it may be tried again.
func startEmbedded() (*server.Server, error) {
	// JetStream will not start without a folder, though streams in memory never use it.
	// Removing it at once leaves nothing behind if the process is killed.
	dir, err := os.MkdirTemp("", "sselab-nats-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	return embeddednats.Start(dir)
}
