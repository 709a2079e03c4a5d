package main

import (
	"context"
	"crypto/rand"
	"fmt"
	"net/http"
	"os"
	"path/filepath"

	"github.com/google/uuid"
)

// With no master, nginx's one worker is the process that was started.
const nchanConfig = `
load_module %q;
daemon off;
master_process off;
worker_rlimit_nofile 8192;
pid nginx.pid;
error_log stderr;
events { worker_connections 8192; }
http {
	access_log off;
	keepalive_requests 1000000;
	client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .; uwsgi_temp_path .; scgi_temp_path .;
	server {
		listen %s backlog=4096 %s;
		location ~ ^/pub/(\w+)$ {
			nchan_publisher;
			nchan_channel_id $1;
			nchan_message_buffer_length 100;
			nchan_eventsource_event notification;
		}
		location ~ ^/sub/(\w+)$ {
			nchan_subscriber eventsource;
			nchan_channel_id $1;
			nchan_subscriber_first_message newest;
		}
	}
}
`

// nchanTLS ends the listen line, and adds the certificate.
const nchanTLS = "ssl http2; ssl_protocols TLSv1.3; ssl_certificate %[1]q; ssl_certificate_key %[1]q"

func startNchan(ctx context.Context, o options, secure certificate) (*process, error) {
	if _, err := os.Stat(o.nchanModule); err != nil {
		return nil, fmt.Errorf("install Debian's nginx and libnginx-mod-nchan, or give -nginx and -nchan: %w", err)
	}
	addr, err := freeAddr(ctx)
	if err != nil {
		return nil, err
	}
	dir, err := os.MkdirTemp("", "sselab-nchan-")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(dir) }() // nginx has read it by then
	var listen string
	if addr.tls = secure.client; addr.tls != nil {
		listen = fmt.Sprintf(nchanTLS, secure.file)
	}
	config := filepath.Join(dir, "nginx.conf")
	text := fmt.Appendf(nil, nchanConfig, o.nchanModule, addr.hostPort, listen)
	if err := os.WriteFile(config, text, 0o600); err != nil {
		return nil, err
	}
	return startProcess(ctx, addr, o.nginx, "-e", "stderr", "-p", dir, "-c", config)
}

type nchanChannel string

func newNchanChannel(*client) (channel, error) { return nchanChannel(rand.Text()), nil }

func (c nchanChannel) subscribe() []byte {
	return request(http.MethodGet, "/sub/"+string(c), acceptEvents, "")
}

// publish sends the data that a lab makes by itself.
func (c nchanChannel) publish(id int) []byte {
	return request(http.MethodPost, "/pub/"+string(c), "",
		fmt.Sprintf(`{"id":%d,"roomId":"ticket-17","messageId":"%s"}`, id, uuid.New()))
}
