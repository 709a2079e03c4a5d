package main

import (
	"net/http"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"example.com/sselab/server/internal/classes"
	"example.com/sselab/server/internal/lab"
	"example.com/sselab/server/internal/memory"
)

// metricsHandler serves totals only. No metric has a label, so none can name a lab or a learner.
func metricsHandler(labs *lab.Registry, classService *classes.Service, clients *memory.Clients) http.Handler {
	gauge := func(name, help string, read func() int64) prometheus.Collector {
		return prometheus.NewGaugeFunc(prometheus.GaugeOpts{Name: name, Help: help},
			func() float64 { return float64(read()) })
	}
	counter := func(name, help string, read func() int64) prometheus.Collector {
		return prometheus.NewCounterFunc(prometheus.CounterOpts{Name: name, Help: help},
			func() float64 { return float64(read()) })
	}
	registry := prometheus.NewRegistry()
	registry.MustRegister(
		collectors.NewGoCollector(),
		collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}),
		gauge("sselab_labs", "Labs that exist now.",
			func() int64 { return labs.Stats().Labs }),
		gauge("sselab_connections", "Streams and sockets that labs hold.",
			func() int64 { return labs.Stats().Connections }),
		gauge("sselab_budget_used_bytes", "Bytes counted against --budget-bytes.",
			func() int64 { return labs.Stats().Bytes }),
		gauge("sselab_durable_journals", "Journals open on NATS.",
			func() int64 { return labs.Stats().DurableJournals }),
		counter("sselab_labs_created_total", "Labs made.",
			func() int64 { return labs.Stats().Created }),
		counter("sselab_actions_total", "Actions applied.",
			func() int64 { return labs.Stats().Actions }),
		counter("sselab_notifications_total", "Notifications published.",
			func() int64 { return labs.Stats().Notifications }),
		counter("sselab_refusals_total", "Requests refused by a limit.",
			func() int64 { return labs.Stats().Refusals }),
		gauge("sselab_classes", "Classes in the store.",
			func() int64 { return classService.Stats().Stored }),
		gauge("sselab_class_boards", "Streams that teachers' boards hold.",
			func() int64 { return classService.Stats().Boards }),
		gauge("sselab_class_bytes", "Bytes counted for the classes in memory.",
			func() int64 { return classService.Stats().HeldBytes }),
		counter("sselab_class_check_ins_total", "Check-ins of learners.",
			func() int64 { return classService.Stats().CheckIns }),
		counter("sselab_class_writes_total", "Names, results and settings stored.",
			func() int64 { return classService.Stats().Writes }),
		counter("sselab_class_refusals_total", "Requests about classes that were refused, or failed.",
			func() int64 { return classService.Stats().Refusals }),
		gauge("sselab_client_bytes", "Bytes counted for requests in progress and idle connections.",
			func() int64 { bytes, _ := clients.Stats(); return bytes }),
		counter("sselab_clients_cut_total", "Idle or stalled connections closed to make room for others.",
			func() int64 { _, cut := clients.Stats(); return cut }),
	)
	mux := http.NewServeMux()
	mux.Handle("GET /metrics", promhttp.HandlerFor(registry, promhttp.HandlerOpts{}))
	return mux
}
