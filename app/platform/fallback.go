package platform

// Fallback is a Storage that keeps in memory whatever the browser refuses to store, for as long as the program runs.
type Fallback struct {
	Storage
	refused map[string]string
}

// NewFallback wraps the browser's storage.
func NewFallback(s Storage) *Fallback { return &Fallback{Storage: s, refused: map[string]string{}} }

// Get implements Storage.
func (f *Fallback) Get(key string) string {
	if value, ok := f.refused[key]; ok {
		return value
	}
	return f.Storage.Get(key)
}

// Set implements Storage, and never fails.
func (f *Fallback) Set(key, value string) error {
	if f.Storage.Set(key, value) == nil {
		delete(f.refused, key)
	} else {
		f.refused[key] = value
	}
	return nil
}

// InMemory says whether a reload would lose something that was set.
func (f *Fallback) InMemory() bool { return len(f.refused) > 0 }
