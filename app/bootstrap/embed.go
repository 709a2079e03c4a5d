package bootstrap

import "example.com/sselab/app/embed"

// Embed is what a document needs when it stands in another site's frame.
type Embed struct {
	embed.Options
	// SitePath is the path of the same screen on the site itself.
	SitePath string `json:"page"`
	// Problem is what is wrong with the address. Such an embed shows only that, and cannot be started.
	Problem string `json:"-"`
}
