package i18n

import "testing"

func TestArgumentsAndOtherBracesStayText(t *testing.T) {
	c := Catalog{Strings: map[string]string{"k": `{"id":{a}} {b} {}`}}
	if got, want := c.T("k", S("a", "{b}"), S("b", "x")), `{"id":{b}} x {}`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
