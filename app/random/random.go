// Package random makes names that cannot be guessed. In a browser it asks the browser for the randomness,
// because crypto/rand would add AES and four hashes to the download.
package random

// Text is like crypto/rand.Text: 26 letters and digits of base32, which is 130 random bits.
func Text() string {
	const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567"
	text := make([]byte, 26)
	fill(text)
	for i, b := range text {
		text[i] = alphabet[int(b)%len(alphabet)]
	}
	return string(text)
}
