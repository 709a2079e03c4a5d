embed.start: Start
embed.loading: Loading…
embed.cover: A support desk tells two browsers over Server-Sent Events that a ticket has changed. Break the stream, and see what each page believes afterwards.
embed.newTab: Open in a new tab
embed.newTab.unrecorded: (not recorded)
embed.noTabs: "This page does not let the lab open tabs. Copy the address:"
embed.paused: Paused
embed.paused.why: to free the browser's connections
embed.resume: Resume
embed.kept.begun: You have begun this lesson. Start takes you back to where you stopped.
embed.kept.done: You have finished this lesson. Start opens its take-away, and you can go through it again from there.
embed.notKept: Progress cannot be saved here. A reload starts the lesson again.
embed.unreadable: The course page sent saved progress that cannot be read, so it was not used.
embed.whose: This browser already had progress in this lesson. Is it yours? The course page has not been told of it.
embed.whose.mine: It is mine
embed.whose.other: Not mine, start afresh
embed.whose.unkept: Your progress is not saved in this browser, so a reload will lose it.
embed.own.count: "Goals counted: {n} of {of}."
embed.own.rule: Only goals that you solve without “Show me” count. Hints are free. Your browser reports the result to the course.
embed.own.earn: To earn a goal that was shown, solve it again with “Try it yourself”, or after “Restart lesson”.
embed.own.earn.incident: To earn a step that was shown, press “Another incident” and solve that step yourself.
embed.own.all: Your browser reports the result to the course.
embed.own.button: "{label} (no credit)"
embed.noVerdict: no verdict yet
embed.problem: This embed has a mistake in its address
embed.problem.value: "`{value}` is not a value of the `{option}` option. It takes: {allowed}."
embed.problem.notForLesson: "Remove `{option}`. It is for the playground: a lesson chooses what to show at each step."
embed.problem.lesson: "There is no lesson named `{value}` here. The lessons are: {allowed}."

embed.button: Embed
embed.title: Embed in a course page
embed.preview: Live preview
embed.lang.default: Automatic
embed.theme: Theme
embed.theme.default: Automatic
embed.theme.light: Light
embed.theme.dark: Dark
embed.height: Height, px
embed.height.range: The height must be a whole number from {min} to {max}.
embed.class: Class code
embed.class.none: No class
embed.class.wrong: That is not a class code, so the snippets have none. A code has {n} letters and digits, and stands on the class's board.
embed.lessonChooses: A lesson sets up its own scenario, and shows the controls and panels that each step needs. To choose them yourself, embed the playground.
embed.scenario: Starting scenario
embed.scenario.default: A new lab with basic settings
embed.scenario.production: A new lab with production settings
embed.scenario.experiment: What I have done here since the last reset
embed.controls: "Controls: {n} of {of}"
embed.panels: "Panels: {n} of {of}"
embed.settings: "Settings to offer: {n} of {of}"
embed.lessons: "Choose lessons: {n} of {of}"
embed.loopback: "This address works only on your computer. For learners, run the lab where they can reach it, and give that address as `--public-url`."
embed.frame: Plain frame
embed.frame.note: Needs no script. For Moodle, Canvas, Stepik and Open edX.
embed.element: Element
embed.element.note: Sets its own height and raises DOM events. For your own site.
embed.scorm: SCORM 1.2 package
embed.scorm.note: "The learner's browser reports completion, a score and first predictions to an LMS: good for practice, not for an exam."
embed.scorm.own: Count only goals solved without “Show me”
embed.scorm.lesson: Download this lesson
embed.scorm.all: Download the whole course
embed.scorm.chosen: Download the chosen lessons
embed.scorm.course: How Server-Sent Events fail and recover
embed.scorm.next: Next lesson
embed.scorm.count: "{n} of {of} done"
embed.scorm.unreported: The learning platform is not answering, so your results are not being recorded. Open this activity again from the course page.
embed.scorm.unsaved: The learning platform has not recorded your latest results. Keep this page open, and it will try again.
embed.scorm.unreachable: "The lab did not open. Your saved progress is safe. Check your connection; if that does not help, tell your instructor that this address is down, or does not allow this site to embed it:"
embed.scorm.retry: Try again
embed.scorm.unreadable: Your saved progress is in a format that this package cannot read. It is left as it is, and your place will not be saved.

embed.control.inject: Write raw bytes
embed.control.reload: Reload a page
embed.control.say: Send a chat message
embed.control.preset: Choose a preset
embed.panel.strip: Journal strip
embed.panel.story: What just happened
embed.panel.alice: Alice's page
embed.panel.boris: Boris's page
embed.panel.audit: Verdicts
embed.panel.time: Time bar
