// Compresses the stream when GZIP=1. Events are small, so most servers do better to leave it uncompressed.

package main

import (
	"compress/gzip"
	"errors"
	"net/http"
	"strings"
)

type gzipResponse struct {
	http.ResponseWriter
	packer *gzip.Writer
}

// A browser asks for gzip, and plain curl does not.
func compress(w http.ResponseWriter, r *http.Request) http.ResponseWriter {
	w.Header().Add("Vary", "Accept-Encoding")
	if !strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
		return w
	}
	w.Header().Set("Content-Encoding", "gzip")
	return gzipResponse{w, gzip.NewWriter(w)}
}

// gzip keeps its input until it has a block's worth. A flush after every write sends each event at once.
func (g gzipResponse) Write(frames []byte) (int, error) {
	n, err := g.packer.Write(frames)
	return n, errors.Join(err, g.packer.Flush())
}

// Through this, a ResponseController still reaches the connection's own Flush and deadlines.
func (g gzipResponse) Unwrap() http.ResponseWriter { return g.ResponseWriter }
