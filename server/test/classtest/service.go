package classtest

import (
	"testing"

	"example.com/sselab/server/internal/classes"
)

// Service keeps classes in a folder of the test's, for site.Options.Classes. It outlives a restart of the site.
func Service(t testing.TB, config classes.Config) *classes.Service {
	config.Dir = t.TempDir()
	service := classes.New(config)
	t.Cleanup(service.Close)
	return service
}
