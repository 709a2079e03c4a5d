package browsertest

import (
	"bufio"
	"encoding/binary"
	"io"
	"net"
	"strconv"
)

// serveSOCKS is a SOCKS 4a proxy that connects every name of this machine to loopback, and refuses all others.
// WebKit has no other way to learn LabHost and OtherHost, or to tell us of a request to another host. Unlike an HTTP
// proxy, it leaves the browser its own connections, and so its limit of six. It returns when the listener closes.
func serveSOCKS(listener net.Listener, w *watch) {
	for {
		browser, err := listener.Accept()
		if err != nil {
			return
		}
		go relay(browser, w)
	}
}

var (
	socksGranted = []byte{0, 0x5a, 0, 0, 0, 0, 0, 0}
	socksRefused = []byte{0, 0x5b, 0, 0, 0, 0, 0, 0}
)

// relay serves one connection, until either side closes it.
func relay(browser net.Conn, w *watch) {
	defer browser.Close()
	fromBrowser := bufio.NewReader(browser)
	host, port, err := readSOCKSRequest(fromBrowser)
	if err != nil {
		return
	}
	if !isThisMachine(host) {
		w.problem("request to another host: " + host)
		_, _ = browser.Write(socksRefused)
		return
	}
	server, err := net.Dial("tcp", net.JoinHostPort("127.0.0.1", port))
	if err != nil {
		_, _ = browser.Write(socksRefused)
		return
	}
	_, _ = browser.Write(socksGranted)
	go func() {
		defer server.Close()
		_, _ = io.Copy(server, fromBrowser)
	}()
	_, _ = io.Copy(browser, server)
}

func readSOCKSRequest(r *bufio.Reader) (host, port string, err error) {
	var request struct {
		Version, Command byte
		Port             uint16
		IP               [4]byte
	}
	if err := binary.Read(r, binary.BigEndian, &request); err != nil {
		return "", "", err
	}
	if _, err := r.ReadString(0); err != nil { // the user's name
		return "", "", err
	}
	port = strconv.Itoa(int(request.Port))
	if request.IP[0] != 0 { // 0.0.0.x says that a name follows
		return net.IP(request.IP[:]).String(), port, nil
	}
	name, err := r.ReadString(0)
	if err != nil {
		return "", "", err
	}
	return name[:len(name)-1], port, nil
}
