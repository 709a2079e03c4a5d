// Command bench measures a built sselab on loopback, beside Nchan, and prints Markdown tables. It needs Linux.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"syscall"
	"time"
)

const generatorMemory = 1536 * mib

type options struct {
	sselab, nginx, nchanModule string
	runs, greedyLabs, classes  int
	duration                   time.Duration
}

type workload struct {
	name string
	run  func(context.Context, options) (table, error)
}

var workloads = []workload{
	{"class", class.compare},
	{"class-h2", classHTTP2.compare},
	{"fan-out", fanOut.compare},
	{"learners", compareClassSizes},
	{"storm", compareStorms},
	{"classrooms", classroomsAtWork.compare},
	{"classrooms-rush", classroomsInARush.compare},
	{"greedy", greedOverHTTP1},
	{"greedy-h2", greedOverHTTP2},
}

func main() {
	log.SetFlags(0)
	var o options
	flag.StringVar(&o.sselab, "sselab", "bin/sselab", "the binary to measure")
	flag.StringVar(&o.nginx, "nginx", "/usr/sbin/nginx", "the nginx binary")
	flag.StringVar(&o.nchanModule, "nchan", "/usr/lib/nginx/modules/ngx_nchan_module.so",
		"Nchan's module for that nginx")
	flag.IntVar(&o.runs, "runs", 3, "report the median of this many runs")
	flag.DurationVar(&o.duration, "duration", 8*time.Second, "how long each run is measured")
	flag.IntVar(&o.greedyLabs, "greedy-labs", 4999, "with the quiet lab, the default fills the default --max-labs")
	flag.IntVar(&o.classes, "classrooms", 25, "how many classes of 200 the classrooms workloads have")
	only := flag.String("only", "class,class-h2,fan-out,learners,storm,classrooms,classrooms-rush,greedy,greedy-h2",
		"the workloads to run")
	flag.Parse()

	// A collection here would show as the server's latency, so the load generator collects only when it must.
	debug.SetGCPercent(-1)
	debug.SetMemoryLimit(generatorMemory)

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := run(ctx, o, strings.Split(*only, ","))
	stop()
	if err != nil {
		log.Fatal("bench: ", err)
	}
}

func run(ctx context.Context, o options, names []string) error {
	if runtime.GOOS != "linux" {
		return errors.New("it reads /proc, and so runs only on Linux")
	}
	if o.runs < 1 || o.greedyLabs < 1 || o.classes < 1 || o.duration < time.Second {
		return errors.New("-runs, -greedy-labs and -classrooms must be at least 1, and -duration at least 1s")
	}
	var chosen []workload
	for _, name := range names {
		i := slices.IndexFunc(workloads, func(w workload) bool { return w.name == name })
		if i < 0 {
			return fmt.Errorf("there is no workload %q; -only takes any of %s", name, flag.Lookup("only").DefValue)
		}
		chosen = append(chosen, workloads[i])
	}
	fmt.Printf("%d cores (%s), %s; median of %d × %s.\n", runtime.NumCPU(), processorName(), runtime.Version(), o.runs,
		o.duration)
	for _, w := range chosen {
		log.Printf("running %s…", w.name)
		result, err := w.run(ctx, o)
		if err != nil {
			return fmt.Errorf("%s: %w", w.name, err)
		}
		fmt.Print("\n", result)
	}
	return nil
}

func sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-time.After(d):
		return nil
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}

// await polls until the condition holds, and says whether it did in time.
func await(ctx context.Context, limit time.Duration, condition func() bool) bool {
	for end := time.Now().Add(limit); !condition(); {
		if time.Now().After(end) || sleep(ctx, 100*time.Millisecond) != nil {
			return false
		}
	}
	return true
}
