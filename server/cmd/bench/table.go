package main

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"
)

const (
	kib = 1 << 10
	mib = 1 << 20
)

// table is rows of cells; the first row is the head.
type table [][]string

func (t table) String() string {
	var out strings.Builder
	for i, row := range t {
		out.WriteString("| " + strings.Join(row, " | ") + " |\n")
		if i == 0 {
			out.WriteString("|---" + strings.Repeat("|--:", len(row)-1) + "|\n")
		}
	}
	return out.String()
}

// figure is one row of a comparison between two sets of runs.
type figure[Run any] struct {
	name, format string
	of           func(Run) float64
	worst        bool // a fault: shown for the worst run, and with no ratio
}

func compare[Run any](head []string, ours, theirs []Run, figures []figure[Run]) table {
	t := table{head}
	for _, f := range figures {
		a, b := f.summarize(ours), f.summarize(theirs)
		ratio := fmt.Sprintf("%.2f×", a/b)
		if f.worst {
			ratio = ""
		}
		t = append(t, []string{f.name, fmt.Sprintf(f.format, a), fmt.Sprintf(f.format, b), ratio})
	}
	return t
}

func (f figure[Run]) summarize(runs []Run) float64 {
	values := make([]float64, len(runs))
	for i, run := range runs {
		values[i] = f.of(run)
	}
	if slices.Sort(values); f.worst {
		return values[len(values)-1]
	}
	return values[len(values)/2]
}

// latencies is safe for concurrent use.
type latencies struct {
	mu   sync.Mutex
	seen []time.Duration
}

func (l *latencies) add(d time.Duration) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.seen = append(l.seen, d)
}

func (l *latencies) count() int {
	l.mu.Lock()
	defer l.mu.Unlock()
	return len(l.seen)
}

// p99 is in milliseconds.
func (l *latencies) p99() float64 {
	l.mu.Lock()
	defer l.mu.Unlock()
	if len(l.seen) == 0 {
		return 0
	}
	slices.Sort(l.seen)
	return l.seen[len(l.seen)*99/100].Seconds() * 1000
}
