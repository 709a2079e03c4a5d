package random

import "syscall/js"

func fill(bytes []byte) {
	array := js.Global().Get("Uint8Array").New(len(bytes))
	js.Global().Get("crypto").Call("getRandomValues", array)
	js.CopyBytesToGo(bytes, array)
}
