package sim

// Storage is a browser's storage.
type Storage map[string]string

// Get is getItem.
func (s Storage) Get(key string) string { return s[key] }

// Set is setItem.
func (s Storage) Set(key, value string) error {
	s[key] = value
	return nil
}
