package headless

import (
	"errors"
	"io"
	"net/http"
	"slices"

	"golang.org/x/text/encoding/unicode"

	"example.com/sselab/app/platform"
)

// FetchStream is fetch, with a reader on its body.
func (b *Browser) FetchStream(r platform.Request, on platform.BodyHandlers) func() {
	return b.start(func(j job) {
		answered, broken := false, true
		j.roundTrip(j.newRequest(r), func(response *http.Response) {
			answered = true
			head := platform.Head{Status: response.StatusCode, Location: response.Header.Get("Location")}
			j.post(func() { on.Head(head) })
			broken = !errors.Is(j.readChunks(response.Body, on.Chunk), io.EOF)
		})
		if !answered {
			j.post(func() { on.Head(platform.Head{}) })
		}
		j.finish(func() { on.End(broken) })
	}).cancel
}

func (j job) readChunks(body io.Reader, take func([]byte)) error {
	buffer := make([]byte, 16<<10)
	for {
		n, err := body.Read(buffer)
		if chunk := slices.Clone(buffer[:n]); n > 0 {
			j.lag()
			j.post(func() { take(chunk) })
		}
		if err != nil {
			return err
		}
	}
}

// NewTextDecoder is new TextDecoder. x/text replaces bad bytes by the same rule as the Encoding standard.
func (b *Browser) NewTextDecoder() platform.TextDecoder {
	var unfinished []byte
	return func(chunk []byte, stream bool) string {
		source := slices.Concat(unfinished, chunk)
		text := make([]byte, len(source)*len("\uFFFD"))
		written, read, _ := unicode.UTF8.NewDecoder().Transform(text, source, !stream)
		unfinished = source[read:]
		return string(text[:written])
	}
}
