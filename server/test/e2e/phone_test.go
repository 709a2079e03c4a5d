package e2e

import (
	"testing"

	"example.com/sselab/server/test/browsertest"
	"example.com/sselab/server/test/require"
)

func openOnPhone(t *testing.T, lang string) *browsertest.Tab {
	site := browsertest.Serve(t, browsertest.Options{})
	page := browsertest.Chromium.NewTab(t)
	page.Viewport(390, 844)
	page.Open(site.URL + "/playground?lang=" + lang)
	page.Wait("[data-reader=alice][data-connection=open]")
	return page
}

func TestTheStripShowsAllOfAnEpochCursor(t *testing.T) {
	t.Parallel()
	page := openOnPhone(t, "ru")
	page.Do(`{"do":"preset","name":"production"}`, `{"do":"reset"}`)
	page.WaitText(".axis", ":0")
	page.Do(`{"do":"reply","room":"ticket-17","count":1000}`)
	page.WaitText(".axis", ":1000")
	if page.Is(`[...document.querySelectorAll(".axis th small")].some(e => e.textContent.includes(":") &&
		e.scrollWidth > e.clientWidth)`) {
		t.Errorf("a cursor is cut off: %q", page.Texts(".axis th small"))
	}
}

func TestAPhoneShowsThePlaygroundsButtonsAndTheirEffectTogether(t *testing.T) {
	t.Parallel()
	for _, lang := range require.Sample(1, "ru", "en") {
		t.Run(lang, func(t *testing.T) {
			t.Parallel()
			page := openOnPhone(t, lang)
			page.Click("[data-control=reply]")
			page.WaitText("[data-reader=alice] .ticket", "1")
			page.WaitFor(`scrollY === 0 &&
				document.querySelector("[data-reader=boris]").getBoundingClientRect().bottom <= innerHeight`)
			if page.Is(`document.documentElement.scrollWidth > innerWidth`) {
				t.Error("the page scrolls sideways")
			}

			page.Click("[data-more]")
			page.Wait(".side.raised")
			page.WaitFor(`document.querySelector("[data-reader=alice]").getBoundingClientRect().bottom <= ` +
				`document.querySelector(".side").getBoundingClientRect().top`)
		})
	}
}
