package protocol

// PerReader holds one value for each reader, by Reader.Index.
type PerReader[T any] = [len(Readers)]T

// ForAllReaders gives every reader the same value.
func ForAllReaders[T any](value T) (all PerReader[T]) {
	for i := range all {
		all[i] = value
	}
	return all
}
