// Package preview shows a build in the browser, and keeps it up to date. It
// shows secrets, so it answers only this computer's own pages, and it has no
// way to read a file: all that it serves is made from the build in memory.
package preview

import (
	"embed"
	"fmt"
	"mime"
	"net"
	"net/http"
	"path"
	"slices"
	"strconv"
	"sync"
	"time"

	"kitpress/fonts"
	"kitpress/internal/diag"
)

//go:embed web
var web embed.FS

// A Server shows the last build without errors, and the problems of the latest.
type Server struct {
	listener net.Listener
	server   http.Server

	building sync.Mutex // one whole build at a time

	mu      sync.Mutex
	current *state
	saves   int
	open    string // the item that a page last showed
}

// A state is replaced whole, so that a request sees one build.
type state struct {
	good     *shown // nil until a build succeeds
	problems []*diag.Problem
	failed   bool
	version  string
	replaced chan struct{}
}

// Listen starts a server on the loopback address. Port 0 takes any that is free.
func Listen(port int) (*Server, error) {
	listener, err := net.Listen("tcp", net.JoinHostPort("127.0.0.1", strconv.Itoa(port)))
	if err != nil {
		return nil, err
	}
	s := &Server{listener: listener, current: &state{version: "0", replaced: make(chan struct{})}}
	routes := http.NewServeMux()
	routes.HandleFunc("GET /{$}", s.page)
	routes.HandleFunc("GET /events", s.events)
	routes.HandleFunc("GET /picture", s.picture)
	routes.HandleFunc("GET /pdf/{path...}", s.pdf)
	for _, name := range []string{"preview.css", "preview.js"} {
		routes.HandleFunc("GET /"+name, func(w http.ResponseWriter, r *http.Request) { http.ServeFileFS(w, r, web, "web/"+name) })
	}
	routes.HandleFunc("GET /faces/{name}", func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "max-age=3600")
		http.ServeFileFS(w, r, fonts.Files(), "faces/"+r.PathValue("name"))
	})
	s.server = http.Server{Handler: s.guarded(routes), ReadHeaderTimeout: 10 * time.Second}
	go s.server.Serve(listener)
	return s, nil
}

// URL returns the address of the preview.
func (s *Server) URL() string { return "http://" + s.listener.Addr().String() + "/" }

// Close stops the server.
func (s *Server) Close() error { return s.server.Close() }

func (s *Server) state() *state {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.current
}

// guarded refuses other sites. One can give its own name this computer's
// address, but the browser then still sends that name.
func (s *Server) guarded(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		host := r.Host
		if name, _, err := net.SplitHostPort(host); err == nil {
			host = name
		}
		site := r.Header.Get("Sec-Fetch-Site")
		embedded := (site == "cross-site" || site == "same-site") && r.Header.Get("Sec-Fetch-Dest") != "document"
		if host != "127.0.0.1" && host != "localhost" || embedded {
			http.Error(w, "This preview is only for "+s.URL(), http.StatusForbidden)
			return
		}
		header := w.Header()
		header.Set("Content-Security-Policy", "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'; base-uri 'none'; form-action 'self'")
		header.Set("Cross-Origin-Resource-Policy", "same-origin")
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Cache-Control", "no-store") // secrets stay out of the browser's files
		next.ServeHTTP(w, r)
	})
}

// events sends the version of the state, now and whenever it changes.
func (s *Server) events(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "text/event-stream")
	for {
		now := s.state()
		fmt.Fprintf(w, "retry: 500\ndata: %s\n\n", now.version)
		http.NewResponseController(w).Flush()
		select {
		case <-now.replaced:
		case <-r.Context().Done():
			return
		}
	}
}

func (s *Server) pdf(w http.ResponseWriter, r *http.Request) {
	good := s.state().good
	file := good.file(r.PathValue("path"))
	if file == nil {
		http.NotFound(w, r)
		return
	}
	data, err := good.writer.Bytes(file.Document)
	if err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	w.Header().Set("Content-Type", "application/pdf")
	w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": path.Base(file.Path)}))
	w.Write(data)
}

// at returns the element that a number in an address picks.
func at[T any](list []T, typed string) (element T, ok bool) {
	if i, err := strconv.Atoi(typed); err == nil && 0 <= i && i < len(list) {
		return list[i], true
	}
	return element, false
}

func find[T any](list []*T, wanted func(*T) bool) *T {
	if i := slices.IndexFunc(list, wanted); i >= 0 {
		return list[i]
	}
	return nil
}
