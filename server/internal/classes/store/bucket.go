package store

import (
	"context"
	"errors"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

// Bucket is one class's keys and values. It is safe for concurrent use.
type Bucket struct {
	Listing
	js     jetstream.JetStream
	stream jetstream.Stream
	values jetstream.KeyValue
	shared bool // other replicas may have it open
}

// Entry is a key's value. Revisions grow with every write to the bucket.
type Entry struct {
	Key      string
	Value    []byte
	Revision uint64
}

func keysSubject(code string) string { return "$KV." + bucketPrefix + code + ".>" }
func newsSubject(code string) string { return "sselab.class." + code }

func entryOf(e jetstream.KeyValueEntry) Entry { return Entry{e.Key(), e.Value(), e.Revision()} }

// Put writes a value if the key is still at that revision, which is 0 for a new key. Otherwise it returns ErrConflict.
func (b *Bucket) Put(ctx context.Context, key string, value []byte, revision uint64) (Entry, error) {
	revision, err := b.values.Update(ctx, key, value, revision)
	if errors.Is(err, jetstream.ErrNoStreamResponse) { // the class may just have been deleted
		if _, cause := b.LastRevision(ctx); cause != nil {
			err = cause
		}
	}
	return Entry{key, value, revision}, translate(err)
}

// Get reads a key that is known to exist.
func (b *Bucket) Get(ctx context.Context, key string) (Entry, error) {
	entry, err := b.values.Get(ctx, key)
	if err != nil {
		return Entry{}, translate(err)
	}
	return entryOf(entry), nil
}

// Erase overwrites a revision in the files. Replacing or deleting its key would only mark it as unused.
// Watchers are not told. It is no error if the revision is gone.
func (b *Bucket) Erase(ctx context.Context, revision uint64) error {
	err := b.stream.SecureDeleteMsg(ctx, revision)
	if err != nil {
		if _, cause := b.stream.GetMsg(ctx, revision); errors.Is(cause, jetstream.ErrMsgNotFound) {
			return nil
		}
	}
	return translate(err)
}

// LastRevision is that of the newest value, or 0 in an empty bucket.
func (b *Bucket) LastRevision(ctx context.Context) (uint64, error) {
	last, err := b.stream.GetLastMsgForSubject(ctx, keysSubject(b.Code))
	switch {
	case errors.Is(err, jetstream.ErrMsgNotFound):
		return 0, nil
	case err != nil:
		return 0, translate(err)
	}
	return last.Sequence, nil
}

// Watch gives onEntry every value and then every change, in the order of their revisions, and gives onNews what
// other replicas announce. It returns when the context ends or the watch breaks.
func (b *Bucket) Watch(ctx context.Context, onEntry func(Entry), onNews func([]byte)) error {
	news, err := b.js.Conn().Subscribe(newsSubject(b.Code), func(m *nats.Msg) { onNews(m.Data) })
	if err != nil {
		return err
	}
	defer func() { _ = news.Unsubscribe() }()
	watcher, err := b.values.WatchAll(ctx, jetstream.IgnoreDeletes())
	if err != nil {
		return translate(err)
	}
	for entry := range watcher.Updates() {
		if entry != nil { // nil marks the end of the first values
			onEntry(entryOf(entry))
		}
	}
	return errors.New("the watch on a class has ended")
}

// Announce tells the other replicas something that is not stored, and that they may miss.
func (b *Bucket) Announce(news []byte) {
	if b.shared {
		_ = b.js.Conn().Publish(newsSubject(b.Code), news)
	}
}
