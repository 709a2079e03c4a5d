package lesson

import (
	"slices"

	"example.com/sselab/app/experiment"
	"example.com/sselab/app/protocol"
	"example.com/sselab/app/script"
)

// fix is what makes a goal fair when the goal is to choose settings.
//
// Checks alone cannot do that. A learner can heal a page by reloading it, or cause a milder failure than the lesson's,
// and the checks will hold with no fix at all; or cause something else altogether, and the right fix will not help.
// So settings are judged by the lesson's own route: the causes of the solution, under the learner's settings.
// The solution's settings are known to pass on it, and they alone may meet the goal by any other route.
type fix struct {
	broken, cure protocol.Settings // those that the goal starts with, and the solution's
	// The route is setup and then trial. A goal whose solution says "again" has no setup: all of it is on trial.
	setup, trial []script.Step
	// failure is a finished run that showed the failure, for a rerun to be compared with. It may be empty.
	failure experiment.Experiment
	// tested are the settings that the route was last run with.
	tested protocol.Settings
}

// newFix returns nil for a goal whose solution changes no setting.
func newFix(v *Variant, goal int) *fix {
	g := &v.Goals[goal]
	solution := Script(g.Solution)
	if !slices.ContainsFunc(solution, script.Step.ChangesSettings) {
		return nil
	}
	solved := v.solved(goal)
	f := &fix{broken: g.Settings, cure: solved.FinalSettings(), trial: causesOf(solved.Steps)}
	if !g.Rerun {
		f.setup, f.trial = causesOf(v.approach(goal).Steps), causesOf(solution)
	}
	return f
}

// causesOf leaves out the changes of settings. Under a wrong fix, what a step waits for may never come,
// so none waits for long.
func causesOf(steps []script.Step) []script.Step {
	causes := slices.DeleteFunc(slices.Clone(steps), script.Step.ChangesSettings)
	for i := range causes {
		if causes[i].Until != nil {
			causes[i].AtMost = longestWait
		}
	}
	return causes
}

// noteFailure keeps the run that brought the learner to the goal.
func (f *fix) noteFailure(run experiment.Experiment) {
	if f != nil && run.Outcome != nil && !run.TooLong() {
		f.failure = run
	}
}

// isRoute says whether the run is the lesson's route, with no change of settings during the trial.
func (f *fix) isRoute(run script.Script) bool {
	return experiment.SameCauses(run.Steps, slices.Concat(f.setup, f.trial)) &&
		experiment.BeginsWith(f.setup, beforeLastChange(run).Steps)
}

// beforeLastChange is the part of a run that came before its settings took their final values.
func beforeLastChange(run script.Script) script.Script {
	for len(run.Steps) > 0 && !run.Steps[len(run.Steps)-1].ChangesSettings() {
		run.Steps = run.Steps[:len(run.Steps)-1]
	}
	return run
}

// accepts says whether a run on which all checks held proves its settings.
func (f *fix) accepts(run script.Script, settings protocol.Settings) bool {
	return f == nil || settings == f.cure || f.isRoute(run)
}

// ownRoute returns the learner's own way of causing the failure, if it is not the lesson's and may stand in for it:
// that is, if the verdict on these settings is known anyway.
func (f *fix) ownRoute(settings protocol.Settings) (experiment.Experiment, bool) {
	isOwn := f.failure.Outcome != nil && !experiment.SameCauses(f.failure.Steps, f.trial)
	return f.failure, isOwn && (settings == f.cure || settings == f.broken)
}

// lessonRoute is the lesson's route without the fix. It has an outcome if the failure has been seen to end.
func (f *fix) lessonRoute() experiment.Experiment {
	route := experiment.Experiment{Script: script.Script{Settings: f.broken, Steps: f.trial}}
	if experiment.SameCauses(f.failure.Steps, f.trial) && f.failure.Causes().FinalSettings() == f.broken {
		route.Outcome = f.failure.Outcome
	}
	return route
}
