package e2e

import (
	"testing"

	"example.com/sselab/server/internal/lab"
	"example.com/sselab/server/test/browsertest"
)

func TestTheFirstOfManyLabsInABrowserStaysSignedIn(t *testing.T) {
	t.Parallel()
	browsertest.InAll(t, func(t *testing.T, b browsertest.Browser) {
		site, p := browsertest.Serve(t, browsertest.Options{Labs: lab.Config{MaxLabsPerAddress: 200}}), b.NewTab(t)
		p.Open(site.URL + "/lessons")
		var refused int
		p.Eval(`(async () => {
			const paths = Array.from({length: 103}, () => "/labs/" + crypto.randomUUID());
			const create = (path) => fetch(path, {method: "PUT"});
			await Promise.all(paths.slice(0, 3).map(create)); // as tabs do that open together
			for (const path of paths.slice(3)) await create(path);
			const reads = paths.slice(0, 4).flatMap((path) => [path + "/alice/tickets", path + "/boris/tickets"]);
			return (await Promise.all(reads.map((url) => fetch(url)))).filter((answer) => !answer.ok).length;
		})()`, &refused)
		if refused > 0 {
			t.Errorf("%d readers of the first four labs are signed out", refused)
		}
	})
}
