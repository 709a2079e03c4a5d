package course

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
)

const (
	maxDepth = 16
	maxItems = 100 // of any list
)

// node is a value in lesson.yaml that reports its own mistakes. An absent one reads as empty,
// and has its parent's line.
type node struct {
	*yaml.Node // nil when absent
	folder     *folder
	at         Position
	name       string
}

func (f *folder) parseYAML(file, source string) (root node, ok bool) {
	root = node{folder: f, at: Position{file, 1}, name: planFile}
	documents, err := decodeYAML(source)
	switch {
	case err != nil:
		line, cause := locateYAMLError(source, err)
		f.report(Position{file, line},
			"this is not valid YAML (%s); indent with spaces, close every bracket, "+
				"and put quotes round text that has a colon", cause)
		return root, false
	case len(documents) == 0:
		return root, true
	case len(documents) > 1 && documents[1].Tag != "!!null":
		f.report(Position{file, documents[1].Line}, "this is a second YAML document; remove the --- above it")
		return root, false
	}
	root = root.child(planFile, documents[0])
	return root, root.plain(0)
}

// plain refuses what could make a small file large or deep.
func (n node) plain(depth int) bool {
	switch {
	case n.Kind == yaml.AliasNode:
		n.fail("a lesson cannot use YAML aliases; write the value out")
	case n.Kind == yaml.MappingNode && gluedKey(n.Node) != nil:
		key := gluedKey(n.Node)
		n.child(n.name, key).fail("%.40q reads as one word; put a space after the colon", key.Value)
	case depth > maxDepth:
		n.fail("this is nested more than %d levels deep; check the indentation and brackets", maxDepth)
	default:
		return !slices.ContainsFunc(n.Content, func(c *yaml.Node) bool { return !n.child(n.name, c).plain(depth + 1) })
	}
	return false
}

// gluedKey finds a key such as that of {do:reply}, which YAML takes for a key with no value.
func gluedKey(mapping *yaml.Node) *yaml.Node {
	for pair := range slices.Chunk(mapping.Content, 2) {
		if strings.Contains(pair[0].Value, ":") && pair[1].Tag == "!!null" {
			return pair[0]
		}
	}
	return nil
}

func (n node) child(name string, value *yaml.Node) node {
	return node{value, n.folder, Position{n.at.File, value.Line}, name}
}

func (n node) fail(format string, args ...any) { n.folder.report(n.at, format, args...) }

func (n node) given() bool { return n.Node != nil && n.Tag != "!!null" }

// required reports an absent value, with an example of it.
func (n node) required(example string) node {
	if !n.given() || n.Kind == yaml.SequenceNode && len(n.Content) == 0 {
		n.fail("%s is missing; add it, as in %s: %s", n.name, n.name, example)
	}
	return n
}

// pairs returns a mapping's values in order, each named after its key.
func (n node) pairs() (values []node) {
	if !n.given() {
		return nil
	}
	if n.Kind != yaml.MappingNode {
		n.fail("%s must be keys with values; write key: value", n.name)
		return nil
	}
	seen := map[string]bool{}
	for pair := range slices.Chunk(n.Content, 2) {
		value := n.child(pair[0].Value, pair[1])
		if value.at.Line = pair[0].Line; seen[value.name] {
			value.fail("%.40s is given twice; remove one", value.name)
		}
		seen[value.name] = true
		values = append(values, value)
	}
	return values
}

// fields returns a lookup of a mapping's values, and reports any key but those.
func (n node) fields(keys ...string) func(key string) node {
	values := n.pairs()
	for _, v := range values {
		if !slices.Contains(keys, v.name) {
			v.fail("unknown key %.40q; the keys here are %s", v.name, strings.Join(keys, ", "))
		}
	}
	return func(key string) node {
		if i := slices.IndexFunc(values, func(v node) bool { return v.name == key }); i >= 0 {
			return values[i]
		}
		return node{nil, n.folder, n.at, key}
	}
}

// items returns a list's items. A lone value is a list of one.
func (n node) items() (items []node) {
	switch {
	case !n.given():
		return nil
	case n.Kind != yaml.SequenceNode:
		return []node{n}
	case len(n.Content) > maxItems:
		n.fail("%s has %d items; the limit is %d", n.name, len(n.Content), maxItems)
		return nil
	}
	for _, item := range n.Content {
		items = append(items, n.child(n.name, item))
	}
	return items
}

func (n node) text() string {
	if !n.given() {
		return ""
	}
	if n.Kind != yaml.ScalarNode {
		n.fail("%s must be plain text; put it in quotes", n.name)
	}
	return n.Value
}

func (n node) id() string {
	id := n.text()
	if n.given() && !idPattern.MatchString(id) {
		n.fail("%.40q cannot be an id; use %s", id, idRule)
	}
	return id
}

func (n node) number(least, most, otherwise int) int {
	if !n.given() {
		return otherwise
	}
	value, err := strconv.Atoi(n.Value)
	if err != nil || value < least || value > most {
		n.fail("%s must be a whole number from %d to %d", n.name, least, most)
	}
	return value
}

func (n node) flag() (value bool) {
	if n.given() && n.Decode(&value) != nil {
		n.fail("%s must be true or false", n.name)
	}
	return value
}

func choice[T ~string](n node, choices []T) T {
	value := T(n.text())
	if !slices.Contains(choices, value) {
		n.fail("%s cannot be %.40q; use one of %s", n.name, value, join(choices))
	}
	return value
}

func join[T ~string](words []T) string {
	plain := make([]string, len(words))
	for i, w := range words {
		plain[i] = string(w)
	}
	return strings.Join(plain, ", ")
}

// json writes the value as the lab's API would get it, so that one parser judges both. It leaves out the key named.
func (n node) json(without string) json.RawMessage {
	var data []byte
	switch {
	case n.Kind == yaml.MappingNode:
		object := map[string]json.RawMessage{}
		for _, v := range n.pairs() {
			object[v.name] = v.json("")
		}
		delete(object, without)
		data, _ = json.Marshal(object)
	case n.Kind == yaml.SequenceNode:
		list := []json.RawMessage{}
		for _, v := range n.items() {
			list = append(list, v.json(""))
		}
		data, _ = json.Marshal(list)
	case n.Tag != "!!str" && json.Valid([]byte(strings.ToLower(n.Value))):
		data = []byte(strings.ToLower(n.Value))
	default:
		data, _ = json.Marshal(n.Value)
	}
	return data
}
