package classapi_test

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"example.com/sselab/app/class"
	"example.com/sselab/app/i18n"
	"example.com/sselab/app/progress"
	"example.com/sselab/server/internal/classes"
	"example.com/sselab/server/test/classtest"
)

// gradedClass has one learner for each way of going through a lesson.
func gradedClass(t *testing.T) classtest.Class {
	c := classtest.New(t, serve(t, classes.Config{}).URL)
	c.Change(class.Change{Lessons: &[]string{reconnect}})
	alice := c.Join("Алиса Ёлкина")
	alice.Report(reconnect, finished(reconnect, true, progress.Hints))
	alice.Report(window, finished(window, true, progress.NoHelp)) // not one of the class's
	alice.Report(progress.Editor, progress.Record{Drills: map[string]progress.Drill{
		"live": {Passed: true, At: at(1)}, "drop": {Passed: true, At: at(1)}, "polite": {Failing: true, At: at(1)},
	}})
	c.Join("=1+1").Report(reconnect, finished(reconnect, false, progress.ShowMe))
	c.Join(`a;=2+2,"b"`).Report(reconnect, predicted(reconnect, false, 0))
	c.Join("Old Progress").Report(reconnect, progress.Record{Step: 3, Prediction: 1, Done: true})
	c.Join("@Idle")
	return c
}

func TestTheGradebookSaysHowEachLearnerFared(t *testing.T) {
	rows := gradedClass(t).CSV("gradebook.csv?tz=180")
	lesson := lessons().Course().Lesson(reconnect, i18n.English).Title + ": "
	want := map[string]string{
		"Алиса Ёлкина": "1|1|1|1|2|drop live|yes|2030-03-04 15:30:00|yes|yes|no",
		"'=1+1":        "1|0|0|0|0||yes|2030-03-04 15:30:00|no|no|yes",
		`a;=2+2,"b"`:   "0|0|0|0|0||no||no|no|no",
		"Old Progress": "1|0|0|0|0||yes|not known|no|not known|not known",
		"'@Idle":       "0|0|0|0|0||||||",
	}
	for _, row := range rows {
		var cells []string
		for _, heading := range []string{
			"Class's lessons finished", "Of them without Show me", "Predictions right in the class's lessons",
			"Other lessons finished", "Drills passed", "Which drills",
			lesson + "finished", lesson + "finished at (UTC+03:00)", lesson + "prediction right",
			lesson + "hints", lesson + "Show me",
		} {
			cells = append(cells, row[heading])
		}
		if got := strings.Join(cells, "|"); got != want[row["Name"]] || len(row) != 14 {
			t.Errorf("%s: got %s in %d columns, want %s", row["Name"], got, len(row), want[row["Name"]])
		}
	}
	if len(rows) != len(want) {
		t.Errorf("there are %d rows", len(rows))
	}
}

func TestTheSecondTableCountsEachAnswer(t *testing.T) {
	c := gradedClass(t)
	var first string
	for _, row := range c.CSV("gradebook.csv?lang=ru") {
		if row["Имя"] == "Алиса Ёлкина" {
			first = row[lessons().Course().Lesson(reconnect, "ru").Title+": первый прогноз"]
		}
	}
	counts := map[string]int{}
	for _, row := range c.CSV("answers.csv?lang=ru") {
		counts[fmt.Sprint(row["Ответ"] == first, row["Верный ответ"], row["Выбрали первым"], "/", row["Процент"])]++
		if row["Вопрос"] == "" || strings.Contains(row["Вопрос"], "<p>") {
			t.Errorf("the question reads %q", row["Вопрос"])
		}
	}
	if counts["trueда1/25"] != 1 || counts["falseнет3/75"] != 1 {
		t.Errorf("the rows are %v", counts)
	}
}

func TestTheFileIsWhatASpreadsheetExpects(t *testing.T) {
	a := gradedClass(t).Try(get, "/gradebook.csv?separator=semicolon", nil)
	if !bytes.HasPrefix(a.Body, []byte("\ufeffName;Joined")) || bytes.Count(a.Body, []byte("\r\n")) != 6 ||
		!bytes.Contains(a.Body, []byte("\r\n"+`"a;=2+2,""b""";`)) ||
		a.Header.Get("Content-Type") != "text/csv; charset=utf-8" {
		t.Errorf("got %v\n%s", a.Header, a.Body)
	}
}

func TestTheQRCodeDependsOnTheCodeAndTellsNothingElse(t *testing.T) {
	s := serve(t, classes.Config{})
	image := func(code string) []byte { return classtest.Try(t, get, s.URL+"/classes/"+code+"/qr.svg", "", nil).Body }
	if svg := image("acde-fh34"); !bytes.HasPrefix(svg, []byte("<svg")) || !bytes.Equal(svg, image("ACDEFH34")) ||
		bytes.Equal(svg, image(unknownCode)) {
		t.Errorf("got %s", svg)
	}
}
