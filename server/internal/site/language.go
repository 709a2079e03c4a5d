package site

import (
	"net/http"
	"slices"
	"strings"

	"example.com/sselab/app/i18n"
	"example.com/sselab/web"
)

// languageCookie is set by the page when the learner picks a language.
const languageCookie = "sselab-lang"

// languageOf follows ?lang=, then the saved choice, then the browser.
func languageOf(r *http.Request) i18n.Lang {
	wishes := []string{strings.ToLower(r.URL.Query().Get("lang"))}
	if saved, err := r.Cookie(languageCookie); err == nil {
		wishes = append(wishes, saved.Value)
	}
	langs := web.Langs()
	for _, wish := range append(wishes, preferences(r.Header.Get("Accept-Language"))...) {
		if slices.Contains(langs, i18n.Lang(wish)) {
			return i18n.Lang(wish)
		}
		// Another region's variety is better than another language.
		related := func(l i18n.Lang) bool { return baseLanguage(string(l)) == baseLanguage(wish) }
		if at := slices.IndexFunc(langs, related); at >= 0 {
			return langs[at]
		}
	}
	return i18n.English
}

// baseLanguage is a language's tag without its region or script.
func baseLanguage(tag string) string {
	language, _, _ := strings.Cut(tag, "-")
	return language
}
