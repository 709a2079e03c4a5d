package classes

import (
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"encoding/hex"
	"math/big"
	"strconv"
	"strings"
	"time"

	"example.com/sselab/app/class"
)

// ticketLifetime is short because a ticket travels in a URL, which a proxy may log.
const ticketLifetime = 2 * time.Minute

// digest is a keyed hash. Its first argument says what it is for, so that no two uses give the same value.
func digest(purpose, text string) []byte {
	mac := hmac.New(sha256.New, []byte(purpose))
	mac.Write([]byte(text))
	return mac.Sum(nil)
}

// hashSecret is how keys and return codes are stored. They are random, so a slow hash would add nothing.
func hashSecret(classCode, secret string) string {
	return hex.EncodeToString(digest("secret of "+classCode, secret))
}

func sameSecret(a, b string) bool { return hmac.Equal(digest("compare", a), digest("compare", b)) }

// spell writes the low digits of a large number in the alphabet of codes.
func spell(number []byte, length int) string {
	rest, base, digit := new(big.Int).SetBytes(number), big.NewInt(int64(len(class.Alphabet))), new(big.Int)
	code := make([]byte, length)
	for i := range code {
		rest.DivMod(rest, base, digit)
		code[i] = class.Alphabet[digit.Int64()]
	}
	return string(code)
}

func randomCode(length int) string { return spell(digest("code", rand.Text()), length) }

// admissionFor derives a learner's id and return code from the secret of their attempt to join,
// so that a repeat of it finds the same learner on any replica.
func admissionFor(classCode, attempt string) class.Admission {
	const idBytes = 8
	return class.Admission{
		ID:         hex.EncodeToString(digest("id in "+classCode, attempt)[:idBytes]),
		ReturnCode: spell(digest("return code in "+classCode, attempt), class.ReturnCodeLength),
	}
}

// ticketUntil is signed with the hash of the class's key, so every replica can check it, and none has to keep it.
func ticketUntil(keyHash string, expires int64) string {
	until := strconv.FormatInt(expires, 10)
	return until + "." + base64.RawURLEncoding.EncodeToString(digest(keyHash, "ticket until "+until))
}

func ticketIsGood(keyHash, ticket string, now time.Time) bool {
	until, _, _ := strings.Cut(ticket, ".")
	expires, err := strconv.ParseInt(until, 10, 64)
	return err == nil && now.Unix() < expires && sameSecret(ticket, ticketUntil(keyHash, expires))
}
