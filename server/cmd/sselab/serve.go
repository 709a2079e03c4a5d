package main

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"sync"
	"time"

	"example.com/sselab/server/internal/classes"
	"example.com/sselab/server/internal/lab"
	"example.com/sselab/server/internal/memory"
	"example.com/sselab/server/internal/site"
)

// shutdownTimeout keeps the promise to exit within 2 s of a signal, whatever clients and NATS do.
const shutdownTimeout = time.Second

func serve(ctx context.Context, args []string, stdout, stderr io.Writer) error {
	o, err := parseServeOptions(args, stdout)
	if err != nil {
		return err
	}
	log := slog.New(slog.NewTextHandler(stderr, nil))
	o.labs.Log = log
	labs := lab.NewRegistry(o.labs)
	clients := memory.NewClients(clientBudget(o.labs.MaxConnections))
	servers := &servers{log: log, clients: clients, failed: make(chan error, 2)}
	o.classes.Log, o.classes.NATSURL = log, o.labs.NATSURL
	o.site.Classes = classes.New(o.classes)
	defer shutDown(servers, labs, o.site.Classes)
	if err := o.checkDataFolder(log); err != nil {
		return err
	}
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	memory.Limit(o.labs.MemoryLimit() + classes.BudgetBytes)
	go memory.Trim(ctx, func() int64 { return labs.Stats().Load() })

	handler, err := site.New(labs, o.site)
	if err != nil {
		return err
	}
	secure, err := o.tlsConfig()
	if err != nil {
		return err
	}
	if o.metricsAddr != "" {
		metrics := metricsHandler(labs, o.site.Classes, clients)
		url, err := servers.start(ctx, "--metrics-addr", o.metricsAddr, metrics, nil)
		if err != nil {
			return err
		}
		log.Info("serving metrics", "url", url+"/metrics")
	}
	url, err := servers.start(ctx, "--addr", o.addr, handler, secure)
	if err != nil {
		return err
	}
	url += o.site.API.BasePath + "/"
	log.Info("serving", "url", url, "version", buildVersion(),
		"maxLabs", o.labs.MaxLabs, "outsideNATS", o.labs.NATSURL != "")
	fmt.Fprintln(stdout, "SSE Lab is at", url)

	select {
	case err = <-servers.failed:
	case <-ctx.Done():
	}
	log.Info("stopping", "labs", labs.Stats().Labs)
	return err
}

// checkDataFolder stops a server that was given a folder which it cannot use. One that was given none still serves
// labs, so that two can be started side by side with no flags, and tries the folder again when a class is asked for.
func (o *serveOptions) checkDataFolder(log *slog.Logger) error {
	err := o.site.Classes.CheckFolder()
	if err != nil && o.classes.Dir == classes.DefaultDir {
		log.Warn("classes are not available", "error", err)
		return nil
	}
	return err
}

// clientBudget is the memory for requests in progress and idle connections. At the default
// limits it has room for about 1,500 downloads at once, or 7,000 idle connections without TLS.
func clientBudget(maxConnections int) int64 { return 64<<20 + int64(maxConnections)*(8<<10) }

func (o *serveOptions) tlsConfig() (*tls.Config, error) {
	if o.tlsCert == "" {
		return nil, nil
	}
	certificate, err := tls.LoadX509KeyPair(o.tlsCert, o.tlsKey)
	if err != nil {
		return nil, fmt.Errorf("--tls-cert and --tls-key must name a PEM certificate and its key: %w", err)
	}
	return &tls.Config{Certificates: []tls.Certificate{certificate}}, nil
}

// shutDown stops listening, ends every stream and socket, and gives their last bytes a moment to leave.
func shutDown(s *servers, labs *lab.Registry, classService *classes.Service) {
	ctx, cancel := context.WithTimeout(context.Background(), shutdownTimeout)
	defer cancel()
	var closing sync.WaitGroup
	for _, server := range s.running {
		closing.Go(func() {
			if errors.Is(server.Shutdown(ctx), context.DeadlineExceeded) {
				_ = server.Close()
			}
		})
	}
	closing.Go(classService.Close)
	closing.Go(func() {
		labs.Close()
		labs.Drain(ctx)
	})
	go func() {
		closing.Wait()
		cancel()
	}()
	<-ctx.Done()
}
