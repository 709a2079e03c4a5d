package store

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go/jetstream"

	"example.com/sselab/server/internal/embeddednats"
)

// formatFile holds the folder's format. Whoever uses the folder also holds a lock on this file.
const formatFile = "sselab-format"

// folder is a data folder that this process has to itself, and the NATS server that works in it.
type folder struct {
	lock   *os.File
	server *server.Server
	// streams holds a folder for each class.
	streams string
	// damaged has the error for each class, by its code, whose files the server could not read at its start.
	damaged map[string]error
}

// holdsClasses errs towards yes, so that a folder that cannot be read is reported and not taken for an empty one.
func holdsClasses(dir string) bool {
	_, err := os.Stat(filepath.Join(dir, formatFile))
	return !os.IsNotExist(err)
}

func openFolder(dir string) (_ *folder, err error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, err
	}
	file, err := os.OpenFile(filepath.Join(dir, formatFile), os.O_RDWR|os.O_CREATE, 0o600)
	if err != nil {
		return nil, err
	}
	defer func() {
		if err != nil {
			_ = file.Close()
		}
	}()
	if err := lockFile(file); err != nil {
		return nil, err
	}
	if err := checkFormat(file); err != nil {
		return nil, err
	}
	embedded, err := embeddednats.Start(dir)
	if err != nil {
		return nil, err
	}
	streams := filepath.Join(dir, server.JetStreamStoreDir, server.DEFAULT_GLOBAL_ACCOUNT, "streams")
	return &folder{lock: file, server: embedded, streams: streams}, nil
}

// findDamaged compares the files with the streams, since NATS passes over a stream that it cannot read.
// Such a class must not look deleted: its learners' browsers would stop sending results.
func (f *folder) findDamaged(js jetstream.JetStream) error {
	entries, err := os.ReadDir(f.streams)
	if err != nil && !os.IsNotExist(err) {
		return err
	}
	f.damaged = map[string]error{}
	for _, entry := range entries {
		code, isClass := strings.CutPrefix(entry.Name(), streamPrefix)
		if !isClass {
			continue
		}
		if _, err := js.Stream(context.Background(), entry.Name()); errors.Is(err, jetstream.ErrStreamNotFound) {
			f.damaged[code] = fmt.Errorf("the class in %s cannot be read; stop the server, "+
				"and restore that folder from a backup or remove it", filepath.Join(f.streams, entry.Name()))
		} else if err != nil {
			return err
		}
	}
	return nil
}

// finishDeleting removes a deleted class's files, which NATS renames at once and removes only in the background.
func (f *folder) finishDeleting(code string) error {
	return os.RemoveAll(filepath.Join(f.streams, "."+streamPrefix+code))
}

// checkFormat reads the format, or writes ours into a new file.
func checkFormat(file *os.File) error {
	text, err := io.ReadAll(file)
	if err != nil {
		return err
	}
	if len(text) == 0 {
		if _, err := fmt.Fprintln(file, Format); err != nil {
			return err
		}
		return file.Sync()
	}
	switch format, err := strconv.Atoi(strings.TrimSpace(string(text))); {
	case err != nil:
		return fmt.Errorf("its file %s must hold a number, such as %d", formatFile, Format)
	case format > Format:
		return fmt.Errorf("it has format %d, and this program reads up to %d: %w", format, Format, ErrNewerFormat)
	}
	return nil
}

func (f *folder) close() {
	embeddednats.Stop(f.server)
	_ = f.lock.Close()
}
