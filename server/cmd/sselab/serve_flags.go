package main

import (
	"flag"
	"io"
	"net/url"
	"slices"
	"strings"

	"example.com/sselab/app/protocol"
	"example.com/sselab/server/internal/classes"
	"example.com/sselab/server/internal/lab"
	"example.com/sselab/server/internal/site"
	"example.com/sselab/server/internal/site/labapi"
)

const serveUsage = `sselab [serve] [flags]

Each flag can also come from the environment: --max-labs is SSELAB_MAX_LABS. The command line wins.`

// serveOptions is all that the operator decides.
type serveOptions struct {
	addr, metricsAddr string
	tlsCert, tlsKey   string
	labs              lab.Config
	classes           classes.Config
	site              site.Options
}

// newServeOptions returns the defaults, and the flags that change them.
func newServeOptions() (*serveOptions, *flag.FlagSet) {
	o := &serveOptions{labs: lab.Config{}.WithDefaults(), classes: classes.Config{}.WithDefaults()}
	o.site.API.MaxBodyBytes = labapi.DefaultMaxBodyBytes
	flags := flag.NewFlagSet("serve", flag.ContinueOnError)
	o.declareAddresses(flags)
	o.declareLimits(flags)
	o.declareClasses(flags)
	return o, flags
}

func parseServeOptions(args []string, stdout io.Writer) (*serveOptions, error) {
	o, flags := newServeOptions()
	if err := parseFlags(flags, serveUsage, args, stdout); err != nil {
		return nil, err
	}
	if flags.NArg() > 0 {
		return nil, usagef("serve takes only flags, not %q; see sselab serve --help", flags.Arg(0))
	}
	if err := fillFromEnvironment(flags); err != nil {
		return nil, err
	}
	return o, o.check()
}

func (o *serveOptions) declareAddresses(flags *flag.FlagSet) {
	flags.StringVar(&o.addr, "addr", "127.0.0.1:8080",
		"listen on `HOST:PORT`; :8080 lets other machines in, and port 0 picks a free one")
	flags.StringVar(&o.metricsAddr, "metrics-addr", "", "serve Prometheus metrics at /metrics on this `HOST:PORT`")
	flags.StringVar(&o.tlsCert, "tls-cert", "", "serve HTTPS and HTTP/2 with this PEM certificate `FILE`")
	flags.StringVar(&o.tlsKey, "tls-key", "", "the certificate's PEM key `FILE`")
	flags.StringVar(&o.labs.NATSURL, "nats", "",
		"keep classes and durable journals on the NATS server at this `URL`, and not inside the process")
	flags.StringVar(&o.site.LessonsDir, "lessons", "", "also serve the lessons in this `FOLDER`")
	flags.Func("base-path", "serve everything under this `PATH`, such as /sse",
		into(&o.site.API.BasePath, parseBasePath))
	flags.Func("public-url", "the `URL` of the front page as learners reach it, base path included, for embed snippets",
		into(&o.site.PublicURL, parsePublicURL))
	flags.Func("frame-ancestors", "only these `ORIGINS`, comma-separated, may embed the lab (default anyone)",
		into(&o.site.FrameAncestors, parseAncestors))
	flags.Func("trusted-proxies", "believe X-Forwarded-For from these `ADDRESSES` or networks, comma-separated",
		into(&o.site.API.TrustedProxies, parseNetworks))
}

func (o *serveOptions) declareLimits(flags *flag.FlagSet) {
	c := &o.labs
	flags.Var(positive(&c.MaxLabs), "max-labs", "hold at most `N` labs; those with nobody connected make way first")
	flags.Var(positive(&c.MaxLabsPerAddress), "max-labs-per-address", "one client address may hold `N` labs")
	flags.Var(positive(&c.MaxStreamsPerLab), "max-streams-per-lab", "one lab may hold `N` event streams")
	flags.Var(positive(&c.MaxConnections), "max-connections",
		"past `N` streams and sockets in all, a lab gets only what one learner needs")
	flags.Var(positive(&c.MaxDurable), "max-durable-journals", "at most `N` labs may use ids: durable at once")
	flags.Var(positive(&c.ActionsPerSecond), "max-actions-per-second",
		"one lab may take `N` actions a second, and ten seconds' worth at once")
	flags.Var(positive(&c.History), "max-history", "a room keeps its latest `N` messages")
	flags.Var(count[int]{&c.MaxMessageBytes, protocol.MaxTextBytes}, "max-message-bytes",
		"a reply or chat message may have `N` bytes")
	flags.Var(count[int64]{&o.site.API.MaxBodyBytes, 1 << 20}, "max-body-bytes", "a request's body may have `N` bytes")
	flags.Var(count[int64]{&c.BudgetBytes, 1 << 40}, "budget-bytes",
		"the queues, traces, journals and chats of all labs together may hold `N` bytes")
	flags.Var((*period)(&c.IdleTime), "idle-time", "end a lab that nobody has been connected to for this `TIME`")
}

func (o *serveOptions) declareClasses(flags *flag.FlagSet) {
	c := &o.classes
	flags.StringVar(&c.Dir, "data", c.Dir, "without --nats, keep classes in this `FOLDER`, which the first one makes")
	flags.StringVar(&c.Secret, "class-secret", "", "only those who know this `SECRET` may make a class")
	flags.Var((*period)(&c.Lifetime), "class-lifetime", "delete a class this `TIME` after it was made")
	flags.Var(positive(&c.MaxClasses), "max-classes", "keep at most `N` classes")
	flags.Var(positive(&c.ClassesPerAddress), "max-classes-per-address", "one address may make `N` classes a day")
	flags.Var(positive(&c.MaxLearners), "max-learners", "one class may have `N` learners")
}

func (o *serveOptions) check() error {
	if o.classes.Dir != classes.DefaultDir && o.labs.NATSURL != "" {
		return usagef("with --nats, classes are kept on that server and not in --data; give one or the other")
	}
	if strings.ContainsFunc(o.classes.Secret, func(c rune) bool { return c <= ' ' || c > '~' }) {
		return usagef("--class-secret travels in a header, so it may have only Latin letters, digits and punctuation")
	}
	if (o.tlsCert == "") != (o.tlsKey == "") {
		return usagef("--tls-cert and --tls-key go together; give both or neither")
	}
	if public, _ := url.Parse(o.site.PublicURL); o.site.PublicURL != "" && public.Path != o.site.API.BasePath {
		return usagef("the path of --public-url is %q and --base-path is %q; they must be the same, "+
			"as in --base-path /sse --public-url https://example.edu/sse", public.Path, o.site.API.BasePath)
	}
	// Checked here, and not by its flag, whose error would repeat a password.
	for _, server := range splitList(o.labs.NATSURL) {
		u, err := url.Parse(server)
		if err != nil || !slices.Contains([]string{"nats", "tls"}, strings.ToLower(u.Scheme)) || u.Hostname() == "" {
			return usagef("--nats must be a URL such as nats://127.0.0.1:4222 " +
				"or tls://user:password@nats.example.edu, or several with commas")
		}
	}
	return nil
}
