package web

import "embed"

// Examples holds the programs that learners take home, under "examples". A name that ends in .txt loses that ending
// when it is handed out: go:embed would skip a folder with a go.mod, and the starter's server compiles only beside
// the desk.
//
//go:embed examples/*.js examples/*.mjs examples/*.go examples/*.html examples/*.md examples/*.conf examples/*.txt
//go:embed examples/starter examples/comments
var Examples embed.FS
