package store

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/nats-io/nats-server/v2/server"

	"example.com/sselab/server/internal/embeddednats"
)

// formatFile holds the folder's format. Whoever uses the folder also holds a lock on this file.
const formatFile = "sselab-format"

// folder is a data folder that this process has to itself, and the NATS server that works in it.
type folder struct {
	lock   *os.File
	server *server.Server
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
	return &folder{file, embedded}, nil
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
