//go:build !js

package random

import "crypto/rand"

func fill(bytes []byte) { _, _ = rand.Read(bytes) }
