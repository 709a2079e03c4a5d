status.restoring: The lab is repeating your steps, to get back to where you were.
status.restoring.stop: Stop here
notice.lab-taken-over: A copy of this tab has taken over its lab, so this tab now has a new one, with the same settings.
notice.started-afresh: Your experiment was too long to repeat, so the lab has started afresh with the same settings.
notice.not-restored: The lab could not repeat all of your steps, and has stopped partway. The event log shows how far it got.
notice.settings-lost: The lab could not be given your settings again, so it has started afresh with the `basic` ones.
run.baseline: First with the old settings
lesson.task.baseline: First running the failure without the fix…
lesson.task.verifying: Checking your settings against the lesson's failure…
lesson.advice.set-up-again: The lab was interrupted, so this step has been set up again. Your settings are as you left them.
lesson.advice.by-hand: The page is right, but these settings did not make it so. Change a setting, and press Run it again.
lesson.advice.untested: The lab still shows what happened before you changed the settings. Press Run it again to test them.
lesson.advice.not-cured: These settings do not cure the failure. Try others, and run it again.
lesson.advice.set-up-again.choices: The lab was interrupted, so this step has been set up again. Press a fix to test it.
lesson.advice.by-hand.choices: The page is right this time, but that does not test a fix. Press one, and the lab repeats the failure with it.
lesson.advice.untested.choices: The lab still shows what happened before this fix. Press the fix to test it.
lesson.advice.not-cured.choices: The failure is still there. Press one of the fixes.
lesson.advice.strayed: The hint assumes the lab as it was when this step began. If it does not work from here, press Reset step.
