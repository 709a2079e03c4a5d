// Package store keeps each class in a JetStream key-value bucket of its own: on a NATS server that replicas
// share, or in a folder, through a server inside the process. It knows nothing of what the values mean.
package store

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"example.com/sselab/server/internal/redial"
)

// Format is the version of the folder and of the buckets that this program writes, and the newest that it reads.
const Format = 1

const (
	bucketPrefix = "sselab-class-"
	streamPrefix = "KV_" + bucketPrefix
	// A bucket's metadata has these, so that expired classes can be found without opening each.
	formatKey  = "sselab-format"
	expiresKey = "sselab-expires"

	connectTimeout = 3 * time.Second
)

// Why a call failed.
var (
	ErrNoClass     = errors.New("there is no such class")
	ErrConflict    = errors.New("the value has changed since it was read")
	ErrNewerFormat = errors.New("a newer SSE Lab has stored this, and it was left as it is; run that version")
	ErrFolderInUse = errors.New("another SSE Lab is using this folder; stop it, " +
		"give each its own --data, or let them share classes through --nats")
	errClosed = errors.New("the server is stopping")
)

// Store reaches NATS when it is first needed, and makes its folder only for the first class.
// It is safe for concurrent use.
type Store struct {
	url, dir    string
	interrupted func()

	mu       sync.Mutex
	folder   *folder
	js       jetstream.JetStream
	closed   bool
	attempts redial.Attempts
}

// New returns the store on the NATS server at url or, if that is empty, in dir.
// It calls interrupted when the connection breaks, since watchers may then miss something.
func New(url, dir string, interrupted func()) *Store {
	return &Store{url: url, dir: dir, interrupted: interrupted}
}

// OpenExisting takes the folder now if it holds classes, so that trouble with it shows when the server starts.
func (s *Store) OpenExisting() error {
	if s.url != "" {
		return nil
	}
	if _, err := s.connect(false); !errors.Is(err, ErrNoClass) {
		return err
	}
	return nil
}

// connect returns ErrNoClass if there is no folder yet, and it may not create one.
func (s *Store) connect(create bool) (jetstream.JetStream, error) {
	asked := time.Now()
	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case s.closed:
		return nil, errClosed
	case s.js != nil:
		return s.js, nil
	case s.url == "" && !create && !holdsClasses(s.dir):
		return nil, ErrNoClass
	}
	err := s.attempts.Try(asked, func() (err error) {
		s.js, err = s.dial()
		return err
	})
	return s.js, err
}

func (s *Store) dial() (_ jetstream.JetStream, err error) {
	options := []nats.Option{
		nats.Timeout(connectTimeout), nats.FlusherTimeout(connectTimeout), nats.MaxReconnects(-1),
		nats.IgnoreAuthErrorAbort(), nats.NoEcho(),
		nats.ReconnectBufSize(-1), // a write during an outage fails now, and is not made later
		nats.DisconnectErrHandler(func(*nats.Conn, error) { s.interrupted() }),
		nats.ErrorHandler(func(*nats.Conn, *nats.Subscription, error) {}), // the default prints a class's code
	}
	if s.url == "" {
		if s.folder == nil {
			if s.folder, err = openFolder(s.dir); err != nil {
				return nil, fmt.Errorf("the data folder %s: %w", s.dir, err)
			}
		}
		options = append(options, nats.InProcessServer(s.folder.server))
	}
	conn, err := nats.Connect(s.url, options...)
	if err != nil {
		return nil, err
	}
	js, err := jetstream.New(conn)
	if err == nil && s.folder != nil {
		err = s.folder.findDamaged(js)
	}
	if err != nil {
		conn.Close()
		return nil, err
	}
	return js, nil
}

// Damaged returns the error for each class in the folder that cannot be read, by its code.
func (s *Store) Damaged() map[string]error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.folder == nil {
		return nil
	}
	return s.folder.damaged
}

// Create makes a class's bucket. It returns ErrConflict if the code is taken.
func (s *Store) Create(ctx context.Context, code string, expires time.Time) (*Bucket, error) {
	js, err := s.connect(true)
	if err != nil {
		return nil, err
	}
	// This is the stream that CreateKeyValue would make, but without DenyDelete, which would forbid erasing a name.
	_, err = js.CreateStream(ctx, jetstream.StreamConfig{
		Name: streamPrefix + code, Subjects: []string{keysSubject(code)},
		MaxMsgsPerSubject: 1, Discard: jetstream.DiscardNew, AllowRollup: true, Storage: jetstream.FileStorage,
		Metadata: map[string]string{formatKey: strconv.Itoa(Format), expiresKey: expires.Format(time.RFC3339Nano)},
	})
	if errors.Is(err, jetstream.ErrStreamNameAlreadyInUse) {
		return nil, ErrConflict
	} else if err != nil {
		return nil, err
	}
	return s.Open(ctx, code)
}

// Open returns a class's bucket.
func (s *Store) Open(ctx context.Context, code string) (*Bucket, error) {
	js, err := s.connect(false)
	if err != nil {
		return nil, err
	}
	if err := s.Damaged()[code]; err != nil {
		return nil, err
	}
	stream, err := js.Stream(ctx, streamPrefix+code)
	if err != nil {
		return nil, translate(err)
	}
	listing := listingOf(stream.CachedInfo())
	if listing.Newer {
		return nil, ErrNewerFormat
	}
	values, err := js.KeyValue(ctx, bucketPrefix+code)
	if err != nil {
		return nil, translate(err)
	}
	return &Bucket{Listing: listing, js: js, stream: stream, values: values, shared: s.url != ""}, nil
}

// Listing is what is known of a class without reading it.
type Listing struct {
	Code    string
	Expires time.Time
	Newer   bool // its format is not one that this program knows
}

func listingOf(info *jetstream.StreamInfo) Listing {
	format, badFormat := strconv.Atoi(info.Config.Metadata[formatKey])
	expires, badTime := time.Parse(time.RFC3339Nano, info.Config.Metadata[expiresKey])
	return Listing{
		Code: strings.TrimPrefix(info.Config.Name, streamPrefix), Expires: expires,
		Newer: badFormat != nil || badTime != nil || format > Format,
	}
}

// List returns every class.
func (s *Store) List(ctx context.Context) (all []Listing, err error) {
	js, err := s.connect(false)
	if errors.Is(err, ErrNoClass) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	streams := js.ListStreams(ctx)
	for info := range streams.Info() {
		if strings.HasPrefix(info.Config.Name, streamPrefix) {
			all = append(all, listingOf(info))
		}
	}
	return all, streams.Err()
}

// Delete removes a class's bucket with its files. It is no error if that has been done.
func (s *Store) Delete(ctx context.Context, code string) error {
	js, err := s.connect(false)
	if err == nil {
		err = translate(js.DeleteStream(ctx, streamPrefix+code))
	}
	if err != nil && !errors.Is(err, ErrNoClass) {
		return err
	}
	s.mu.Lock()
	folder := s.folder
	s.mu.Unlock()
	if folder == nil {
		return nil
	}
	return folder.finishDeleting(code)
}

// Close lets go of NATS and of the folder.
func (s *Store) Close() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.closed = true
	if s.js != nil {
		s.js.Conn().Close()
	}
	if s.folder != nil {
		s.folder.close()
		s.folder = nil
	}
}

func translate(err error) error {
	switch {
	case errors.Is(err, jetstream.ErrStreamNotFound), errors.Is(err, jetstream.ErrBucketNotFound):
		return ErrNoClass
	case errors.Is(err, jetstream.ErrKeyExists):
		return ErrConflict
	}
	return err
}
