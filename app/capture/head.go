package capture

import (
	"slices"
	"strconv"
	"strings"
)

const statusOK = 200

var redirectStatuses = []int{301, 302, 303, 307, 308}

// Head is the status and headers of a response.
type Head struct {
	Status int
	Header map[string][]string // an http.Header fits; a name may be in any letter case
}

// Get returns a header's values, joined with commas.
func (h Head) Get(name string) string {
	var all []string
	for key, values := range h.Header {
		if strings.EqualFold(key, name) {
			all = append(all, values...)
		}
	}
	return strings.Join(all, ", ")
}

// JudgeHead finds, worst first, why a browser would refuse a response, and what may cache or buffer it.
func JudgeHead(h Head) (findings []Finding) {
	switch status := strconv.Itoa(h.Status); {
	case slices.Contains(redirectStatuses, h.Status) && h.Get("Location") != "":
		return []Finding{{Kind: Redirect, Quote: status}}
	case h.Status != statusOK:
		return []Finding{{Kind: BadStatus, Quote: status}}
	}
	contentType := h.Get("Content-Type")
	switch mediaType, charset := parseContentType(contentType); {
	case contentType == "":
		return []Finding{{Kind: NoContentType}}
	case mediaType != "text/event-stream":
		return []Finding{{Kind: BadContentType, Quote: contentType}}
	case charset != "" && charset != "utf-8" && charset != "utf8":
		findings = append(findings, Finding{Kind: OtherCharset, Quote: charset})
	}
	if length := h.Get("Content-Length"); length != "" {
		findings = append(findings, Finding{Kind: FixedLength, Quote: length})
	}
	if !forbidsCaching(h.Get("Cache-Control")) {
		findings = append(findings, Finding{Kind: Cacheable})
	}
	sortFindings(findings)
	return findings
}

// parseContentType reads the last of several values, as the Fetch standard does.
func parseContentType(value string) (mediaType, charset string) {
	for item := range strings.SplitSeq(strings.ToLower(value), ",") {
		name, parameters, _ := strings.Cut(item, ";")
		if !strings.Contains(name, "/") {
			continue
		}
		_, charset, _ = strings.Cut(parameters, "charset=")
		charset, _, _ = strings.Cut(charset, ";")
		mediaType, charset = strings.TrimSpace(name), strings.Trim(charset, `" `)
	}
	return mediaType, charset
}

func forbidsCaching(cacheControl string) bool {
	for directive := range strings.SplitSeq(strings.ToLower(cacheControl), ",") {
		switch strings.TrimSpace(directive) {
		case "no-cache", "no-store", "private", "max-age=0":
			return true
		}
	}
	return false
}
