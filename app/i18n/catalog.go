// Package i18n words the interface from a catalogue.
package i18n

import (
	"strconv"
	"strings"
)

// Lang is a language's tag, in small letters. The languages are the folders of web/i18n.
type Lang string

// English is the default language, and the one that every lesson of the course has.
const English Lang = "en"

// Language is an entry of a menu of languages.
type Language struct {
	Lang Lang   `json:"lang"`
	Name string `json:"name"` // in that language
}

// Catalog holds one language's strings by key.
//
// In a string, {name} stands for an argument, and {name|reply|replies} for the form that suits the number
// in that argument, by the language's plural rule.
type Catalog struct {
	Lang    Lang              `json:"lang"`
	Plural  Plural            `json:"plural"`
	Strings map[string]string `json:"strings"`
	// Parts holds the strings that only some screens need, by the name of their part. They are not downloaded
	// with the rest: a browser gets them with the document of such a screen.
	Parts map[string]map[string]string `json:"-"`
	// Languages lists all that the site has, the default first.
	Languages []Language `json:"languages"`
}

// Arg is a named value for a string.
type Arg struct{ Name, Value string }

// S is a text argument.
func S[T ~string](name string, value T) Arg { return Arg{name, string(value)} }

// N is a number argument.
func N[T ~int | ~int64 | ~uint64](name string, value T) Arg {
	return Arg{name, strconv.FormatInt(int64(value), 10)}
}

// Missing opens the text that T returns for an unknown key, so that tests can find it on a page.
const Missing = "⟦"

// Has says whether the key is in the catalogue.
func (c *Catalog) Has(key string) bool {
	_, ok := c.find(key)
	return ok
}

// AddPart gives the catalogue the strings of a part.
func (c *Catalog) AddPart(name string, texts map[string]string) {
	if c.Parts == nil {
		c.Parts = map[string]map[string]string{}
	}
	c.Parts[name] = texts
}

func (c *Catalog) find(key string) (text string, ok bool) {
	if text, ok = c.Strings[key]; ok {
		return text, true
	}
	for _, part := range c.Parts {
		if text, ok = part[key]; ok {
			break
		}
	}
	return text, ok
}

// T returns the string for a key. Arguments are inserted as they are, and never read as placeholders.
// Braces that name no argument stay in the text.
func (c *Catalog) T(key string, args ...Arg) string {
	text, ok := c.find(key)
	if !ok {
		return Missing + key + "⟧"
	}
	if len(args) == 0 {
		return text
	}
	var out strings.Builder
	for {
		before, rest, found := strings.Cut(text, "{")
		out.WriteString(before)
		if !found {
			return out.String()
		}
		inside, after, closed := strings.Cut(rest, "}")
		if value, known := c.fill(inside, args); closed && known {
			out.WriteString(value)
			text = after
		} else {
			out.WriteByte('{')
			text = rest
		}
	}
}

func (c *Catalog) fill(placeholder string, args []Arg) (string, bool) {
	name, forms, plural := strings.Cut(placeholder, "|")
	for _, arg := range args {
		if arg.Name != name {
			continue
		}
		if !plural {
			return arg.Value, true
		}
		n, _ := strconv.Atoi(arg.Value)
		choices := strings.Split(forms, "|")
		return choices[min(c.Plural.Form(n), len(choices)-1)], true
	}
	return "", false
}
