package labview

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/session"
	"example.com/sselab/app/ui/kit"
)

var statusNames = map[session.Status]string{
	session.Idle: "idle", session.Starting: "starting", session.Live: "live", session.Reconnecting: "reconnecting",
	session.Suspended: "suspended", session.Full: "full", session.SocketBlocked: "socket-blocked",
	session.Restoring: "restoring",
}

var noticeNames = map[session.Notice]string{
	session.LabReplaced: "lab-replaced", session.LabTakenOver: "lab-taken-over",
	session.StartedAfresh: "started-afresh", session.NotRestored: "not-restored",
	session.SettingsLost: "settings-lost",
	session.TokenInURL:   "token-in-url", session.RealProxyBuffers: "proxy-buffers",
}

// Notices tells how the page stands with its lab, and why the last request failed.
func Notices(v kit.View) app.UI {
	var shown []app.UI
	status := statusNames[v.Lab.Status()]
	if v.Lab.Status() == session.Restoring {
		shown = append(shown, app.Div().Class("notice").DataSet("notice", status).Body(
			app.P().Text(v.T("status.restoring")),
			kit.Button(v.T("status.restoring.stop"), status, v.Lab.StopPlaying).Class("small"),
		))
	} else if v.Has("status." + status) {
		shown = append(shown, notice(v, status, v.T("status."+status), nil))
	}
	for _, n := range v.Lab.Notices() {
		dismiss := func() { v.Lab.Dismiss(n) }
		if n == session.RealProxyBuffers { // it stands for as long as it is true
			dismiss = nil
		}
		shown = append(shown, notice(v, noticeNames[n], v.T("notice."+noticeNames[n]), dismiss))
	}
	if v.Problem != "" {
		shown = append(shown, notice(v, "problem", v.Problem, func() { v.Problem = "" }).Class("bad"))
	}
	return app.Div().Class("notices").DataSet("lab-status", status).Role("status").Body(shown...)
}

func notice(v kit.View, name, text string, dismiss func()) app.HTMLDiv {
	return app.Div().Class("notice").DataSet("notice", name).Body(
		app.P().Body(v.Defined(text)...),
		kit.When(dismiss != nil, func() app.UI { return kit.Button(v.T("kit.dismiss"), name, dismiss).Class("small") }),
	)
}
