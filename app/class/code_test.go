package class

import "testing"

func TestACodeIsForgivenItsSpelling(t *testing.T) {
	for _, typed := range []string{"ACEHKM34", "aceh-km34", " ACEH\u00a0KM34\n", "асен–км34", ShowCode("ACEHKM34")} {
		if got := CleanCode(typed); got != "ACEHKM34" || !IsCode(got, CodeLength) {
			t.Errorf("%q became %q", typed, got)
		}
	}
	for _, typed := range []string{"", "ACEHKM3", "ACEH.M34", "ACE0KM34", "ACEHKM345", "ACEЖKM3"} {
		if IsCode(CleanCode(typed), CodeLength) {
			t.Errorf("%q was taken for a code", typed)
		}
	}
}
