package labview

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/audit"
	"example.com/sselab/app/protocol"
	"example.com/sselab/app/ui/kit"
)

// Settings lets the learner change the named settings.
func Settings(v kit.View, names []string) app.UI {
	rows := kit.Each(names, func(name string) app.UI { return setting(v, name) })
	return app.Div().Class("settings").Hidden(len(names) == 0).Body(rows...)
}

func settingsOf(v kit.View) protocol.Settings { return settingsIn(v, v.Lab.Live()) }

// settingsIn returns the state's settings or, for a lab that is still starting, those that it will have.
func settingsIn(v kit.View, s *audit.State) protocol.Settings {
	switch {
	case v.AwaitedSettings != nil:
		return *v.AwaitedSettings
	case s.Ready:
		return s.Settings
	}
	return protocol.Basic()
}

func setting(v kit.View, name string) app.UI {
	d, err := protocol.FindSetting(name)
	if err != nil {
		return app.Text("")
	}
	now := settingsOf(v)
	value, help := d.Get(now), "setting."+name
	row := []app.UI{app.Code().Text(name)}
	if d.Choices == nil {
		changed := func(_ app.Context, e app.Event) {
			field := e.Get("target")
			v.Try(protocol.SetOne(name, kit.ValueOf(e)), func(accepted bool) {
				if !accepted { // go-app leaves the field alone, since the setting has not changed
					field.Set("value", d.Get(settingsOf(v)))
				}
			})
		}
		row = append(row, app.Input().Type("number").Min(0).Max(d.Range.Max).Value(value).Aria("label", name).
			Disabled(app.IsServer).OnChange(changed, app.EventScope(name)))
	} else {
		help += "." + value
		row = append(row, app.Span().Class("choices").Body(kit.Each(d.Choices, func(choice string) app.UI {
			return kit.Button(choice, name+choice, func() { v.Do(protocol.SetOne(name, choice)) }).
				Class("small").DataSet("value", choice).Aria("pressed", choice == value).Disabled(app.IsServer)
		})...))
	}
	if d.Inactive != nil && d.Inactive(now) {
		help = "setting." + name + ".unarmed"
	}
	return app.Div().Class("setting").DataSet("setting", name).Role("group").Aria("label", name).Body(
		app.Div().Class("row").Body(row...),
		app.P().Class("note").Body(v.Defined(v.T(help))...),
	)
}

// Presets switches every setting at once.
func Presets(v kit.View) app.UI {
	now := settingsOf(v)
	label, names := v.T("control.preset"), []string{protocol.PresetBasic, protocol.PresetProduction}
	return app.Div().Class("setting").DataSet("control", "preset").Role("group").Aria("label", label).Body(
		app.Div().Class("row").Body(
			app.Strong().Text(label),
			app.Span().Class("choices").Body(kit.Each(names, func(name string) app.UI {
				action := protocol.Action{Do: protocol.Preset, Name: name}
				return kit.Button(name, name, func() { v.Do(action) }).
					Class("small").DataSet("value", name).Aria("pressed", now.After(action) == now).
					Disabled(app.IsServer)
			})...),
		),
		app.P().Class("note").Body(v.Defined(v.T("help.preset"))...),
	)
}
