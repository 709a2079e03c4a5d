package sim

import (
	"testing"
	"time"
)

func TestAnOldPageLeavesNothingInAResetLab(t *testing.T) {
	for seed := range uint64(20) {
		Run(t, Options{MaxLag: 200 * time.Millisecond, Seed: seed}, func(w *World) {
			w.Do(`{"do":"set","settings":{"retryMs":1,"nodes":2}}`, `{"do":"tabs","reader":"alice","count":1}`,
				`{"do":"reset"}`)
			if len(w.Session.Live().Streams) != 2 {
				w.T.Errorf("seed %d: want one stream for each reader:\n%s", seed, Describe(w.Session.Live()))
			}
		})
	}
}
