package headless

import (
	"net/http"
	"sync"
	"time"

	"example.com/sselab/server/internal/lab"
	"example.com/sselab/server/internal/site/labapi"
)

// Server is the labs' API, which only a Browser can reach.
type Server struct {
	// Close ends the server and all its labs. It is safe to call twice.
	Close    func()
	listener *pipeListener
}

// StartServer starts a server with no labs.
func StartServer() *Server {
	registry := lab.NewRegistry(lab.Config{})
	listener := newPipeListener()
	server := &http.Server{Handler: labapi.New(registry, labapi.Options{}), ReadHeaderTimeout: time.Minute}
	go func() { _ = server.Serve(listener) }()
	return &Server{listener: listener, Close: sync.OnceFunc(func() {
		_ = server.Close()
		registry.Close()
	})}
}
