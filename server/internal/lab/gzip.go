package lab

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"hash/crc32"
	"slices"
	"sync"

	"example.com/sselab/app/protocol"
	"example.com/sselab/server/internal/link"
)

// encoding is what the link's compression middleware has made of a response.
type encoding uint8

const (
	untouched   encoding = iota // there is no middleware, or the response says no-transform
	notAccepted                 // the client did not ask for gzip
	gzipped
)

// chooseEncoding decides as Express's compression middleware does.
func (st *stream) chooseEncoding() encoding {
	hasMiddleware := st.link().Ask(nil, link.Traffic{Step: link.Attempt}).Compress
	switch {
	case !hasMiddleware || st.state.settings.Gzip == protocol.GzipNoTransform:
		return untouched
	case st.acceptsGzip:
		return gzipped
	}
	return notAccepted
}

// headers replace, or add to, those of every stream.
func (e encoding) headers() []protocol.Header {
	if e == untouched {
		return nil
	}
	headers := []protocol.Header{{Name: "Cache-Control", Value: "no-cache"}, {Name: "Vary", Value: "Accept-Encoding"}}
	if e == gzipped {
		headers = append(headers, protocol.Header{Name: "Content-Encoding", Value: "gzip"})
	}
	return headers
}

// amend returns the headers of a response with this encoding.
func (e encoding) amend(headers []protocol.Header) []protocol.Header {
	for _, own := range e.headers() {
		headers = slices.DeleteFunc(headers, func(h protocol.Header) bool { return h.Name == own.Name })
		headers = append(headers, own)
	}
	return headers
}

// Headers must be set on the response, in place of any of the same name.
func (h Stream) Headers() []protocol.Header { return h.stream.encoding.headers() }

// wrap returns the socket that takes the stream's text.
func (e encoding) wrap(socket Socket) Socket {
	if e == gzipped {
		return &gzipSocket{Socket: socket}
	}
	return socket
}

// gzipSocket writes a response as one gzip member (RFC 1952).
//
// A gzip.Writer takes about a megabyte, which is thirty times a lab's share of the budget. So the text waits in the
// link, where it is counted, and each Put borrows the process's one deflater. Deflate blocks that end in a flush
// may follow one another in a member, whoever made them.
type gzipSocket struct {
	Socket
	begun          bool
	checksum, size uint32 // of the text so far
}

var (
	gzipHeader = []byte{0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 0xff}
	lastBlock  = []byte{1, 0, 0, 0xff, 0xff} // stored, empty, and marked as final
)

// Put implements Socket.
func (g *gzipSocket) Put(text []byte) bool { return g.Socket.Put(g.encode(text)) }

// End implements Socket.
func (g *gzipSocket) End(last []byte) {
	out := append(g.encode(last), lastBlock...)
	out = binary.LittleEndian.AppendUint32(out, g.checksum)
	g.Socket.End(binary.LittleEndian.AppendUint32(out, g.size))
}

func (g *gzipSocket) encode(text []byte) []byte {
	var out bytes.Buffer
	if !g.begun {
		g.begun = true
		out.Write(gzipHeader)
	}
	if len(text) > 0 {
		g.checksum, g.size = crc32.Update(g.checksum, crc32.IEEETable, text), g.size+uint32(len(text))
		deflate(&out, text)
	}
	return out.Bytes()
}

// deflater is held only while it computes, so taking it under a lab's lock waits for no client.
var deflater struct {
	sync.Mutex
	writer *flate.Writer
}

// deflate appends the text as blocks that a client can decode at once.
func deflate(out *bytes.Buffer, text []byte) {
	deflater.Lock()
	defer deflater.Unlock()
	if deflater.writer == nil {
		deflater.writer, _ = flate.NewWriter(out, flate.BestSpeed) // only a bad level fails
	}
	deflater.writer.Reset(out)
	_, _ = deflater.writer.Write(text) // a bytes.Buffer does not fail
	_ = deflater.writer.Flush()
}
