package site

import (
	"strings"
	"testing"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/bootstrap"
	"example.com/sselab/app/ui"
	"example.com/sselab/web"
)

// BenchmarkTrickPatchedHTML counts the attributes that a browser would read as true in a prerendered playground.
func BenchmarkTrickPatchedHTML(b *testing.B) {
	lang := web.Langs()[0]
	catalog, err := web.Catalog(lang)
	if err != nil {
		b.Fatal(err)
	}
	html := app.HTMLString(ui.NewRoot(&bootstrap.Data{Screen: bootstrap.Playground, Lang: lang}, catalog))
	var patched string
	for b.Loop() {
		patched = falseAttributes.Replace(html)
	}
	b.ReportMetric(float64(strings.Count(html, `="false"`)-strings.Count(patched, `="false"`)), "attributes-mended")
}
