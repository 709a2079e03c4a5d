package report

import (
	"encoding/xml"
	"io"
	"strings"

	"example.com/sselab/server/internal/check"
)

type junitSuites struct {
	XMLName xml.Name   `xml:"testsuites"`
	Suite   junitSuite `xml:"testsuite"`
}

type junitSuite struct {
	Name     string      `xml:"name,attr"`
	Tests    int         `xml:"tests,attr"`
	Failures int         `xml:"failures,attr"`
	Errors   int         `xml:"errors,attr"`
	Skipped  int         `xml:"skipped,attr"`
	Seconds  float64     `xml:"time,attr"`
	Cases    []junitCase `xml:"testcase"`
}

type junitCase struct {
	Name    string     `xml:"name,attr"`
	Class   string     `xml:"classname,attr"`
	Failure *junitNote `xml:"failure"`
	Error   *junitNote `xml:"error"`
	Skipped *junitNote `xml:"skipped"`
	Output  string     `xml:"system-out,omitempty"`
}

type junitNote struct {
	Message string `xml:"message,attr"`
	Details string `xml:",chardata"`
}

// JUnit writes a test case for each check. The format has no warnings, so one passes and leaves its text as output.
// A run that could not finish adds a case with an error, so that CI does not show it as green.
func JUnit(w io.Writer, r *check.Report) error {
	const class = "sselab.check"
	suite := junitSuite{
		Name: "sselab check " + r.Target, Failures: r.Count(check.Fail), Skipped: r.Count(check.Skipped),
		Seconds: float64(r.Took.Milliseconds()) / 1000,
	}
	for _, result := range r.Results {
		c := junitCase{Name: result.ID, Class: class}
		switch result.Outcome {
		case check.Fail:
			c.Failure = &junitNote{Message: result.Message, Details: details(r, result)}
		case check.Warn:
			c.Output = r.Words.T("report.warn") + ": " + result.Message + "\n" + details(r, result)
		case check.Skipped:
			c.Skipped = &junitNote{Message: result.Message}
		case check.Pass:
			c.Output = result.Message
		}
		suite.Cases = append(suite.Cases, c)
	}
	if r.Stopped != "" {
		suite.Errors = 1
		suite.Cases = append(suite.Cases, junitCase{Name: "run", Class: class, Error: &junitNote{r.Stopped, r.Output}})
	}
	suite.Tests = len(suite.Cases)

	document, err := xml.MarshalIndent(junitSuites{Suite: suite}, "", "  ")
	if err == nil {
		_, err = io.WriteString(w, xml.Header+string(document)+"\n")
	}
	return err
}

func details(r *check.Report, result check.Result) string {
	var out strings.Builder
	out.WriteString(r.Words.T("report.cause") + ": " + result.Cause + "\n")
	out.WriteString(r.Words.T("report.lesson") + ": " + lessonURL(result.Lesson) + "\n")
	WriteOutput(&out, r, result.Output, "")
	return out.String()
}
