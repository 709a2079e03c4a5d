package site

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"sync"

	"example.com/sselab/app/i18n"
	"example.com/sselab/server/internal/memory"
	"example.com/sselab/web"
)

// links are the paths of the assets. Each has its content's hash in it, and so is cached for good.
type links struct {
	Styles, Script, Wasm, Icon string
	Frame                      string // the script of embeds
	WasmSize                   int    // before compression, for the bar that shows its download
	Catalogs                   map[i18n.Lang]string
}

// asset is a file in each of the forms in which it is sent.
type asset struct {
	contentType  string
	gzip, brotli []byte        // brotli may be nil
	plain        func() []byte // unpacked once, if ever: every browser takes gzip
}

func newAsset(contentType string, content []byte) asset {
	return packedAsset(contentType, gzipped(content), nil)
}

func packedAsset(contentType string, packed, brotli []byte) asset {
	return asset{contentType, packed, brotli, sync.OnceValue(func() []byte {
		unpacker, _ := gzip.NewReader(bytes.NewReader(packed))
		plain, _ := io.ReadAll(unpacker)
		return plain
	})}
}

func (s *site) addAssets() error {
	frontend, err := web.Built()
	if err != nil {
		return err
	}
	s.links = links{
		Wasm:     s.publish("app.wasm", packedAsset("application/wasm", frontend.Gzip, frontend.Brotli)),
		WasmSize: frontend.Size(),
		Script:   s.publish("boot.js", newAsset("text/javascript; charset=utf-8", frontend.Script)),
		Styles:   s.publish("site.css", newAsset("text/css; charset=utf-8", web.Styles())),
		Icon:     s.publish("icon.svg", newAsset("image/svg+xml", web.Icon())),
		Catalogs: map[i18n.Lang]string{},
	}
	for lang, catalog := range s.catalogs {
		data, _ := json.Marshal(catalog)
		s.links.Catalogs[lang] = s.publish(string(lang)+".json", newAsset("application/json", data))
	}
	return nil
}

func (s *site) publish(name string, a asset) (link string) {
	hash := sha256.Sum256(a.gzip)
	path := fmt.Sprintf("/assets/%x/%s", hash[:8], name)
	s.getReady(path, func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "public, max-age=31536000, immutable")
		a.ServeHTTP(w, r)
	})
	return s.API.BasePath + path
}

func (a asset) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	h := w.Header()
	h.Set("Content-Type", a.contentType)
	h.Set("Content-Security-Policy", "default-src 'none'")
	h.Set("X-Content-Type-Options", "nosniff")
	h.Set("Access-Control-Allow-Origin", "*") // a sandboxed frame is another origin
	h.Add("Vary", "Accept-Encoding")
	var body []byte
	switch accepted := preferences(r.Header.Get("Accept-Encoding")); {
	case a.brotli != nil && slices.Contains(accepted, "br"):
		h.Set("Content-Encoding", "br")
		body = a.brotli
	case slices.Contains(accepted, "gzip"):
		h.Set("Content-Encoding", "gzip")
		body = a.gzip
	default:
		body = a.plain()
	}
	h.Set("Content-Length", strconv.Itoa(len(body)))
	memory.WriteShared(w, body)
}

// preferences lists the values of an Accept-… header in lower case, the most wanted first.
func preferences(header string) []string {
	var values []string
	weights := map[string]float64{}
	for item := range strings.SplitSeq(strings.ToLower(header), ",") {
		value, parameter, _ := strings.Cut(item, ";")
		weight, err := strconv.ParseFloat(strings.TrimPrefix(strings.TrimSpace(parameter), "q="), 64)
		if err != nil {
			weight = 1
		}
		if value = strings.TrimSpace(value); weight > 0 {
			values, weights[value] = append(values, value), weight
		}
	}
	slices.SortStableFunc(values, func(a, b string) int { return int(1000 * (weights[b] - weights[a])) })
	return values
}
