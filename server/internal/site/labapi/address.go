package labapi

import (
	"net/http"
	"net/netip"
	"slices"
	"strings"
)

// clientAddress is the nearest hop that is not a trusted proxy.
// Anything further left in X-Forwarded-For is the client's own word.
func (a *api) clientAddress(r *http.Request) string {
	peer, _ := netip.ParseAddrPort(r.RemoteAddr)
	client := peer.Addr().Unmap()
	for _, hop := range slices.Backward(strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")) {
		hop = strings.TrimSpace(hop)
		next, err := netip.ParseAddr(hop)
		if withPort, noPort := netip.ParseAddrPort(hop); noPort == nil { // as some balancers write it
			next, err = withPort.Addr(), nil
		}
		trusted := slices.ContainsFunc(a.TrustedProxies, func(p netip.Prefix) bool { return p.Contains(client) })
		if err != nil || !trusted {
			break
		}
		client = next.Unmap()
	}
	if client.Is6() { // one subscriber has a whole /64
		network, _ := client.Prefix(64)
		return network.String()
	}
	return client.String()
}
