home.lede: Server-Sent Events are how a server pushes news to a web page over plain HTTP. Here you cut the connection, restart the server or slow the network, and see what your own browser does about it.
home.playground: Open the playground
home.symptoms: My stream is broken
home.examples: Download the example code
home.terms: A real stream in a lab of your own. No account, nothing to install.
home.predict: Predict
home.predict.text: Each lesson opens on a question. Commit to an answer before you try it.
home.break: Break it
home.break.text: Cause the failure yourself. What the server knows is shown next to what the page believes.
home.fix: Fix it
home.fix.text: Choose among fixes, see which survives the same failure, and take home the few lines of code that matter.
home.course: All lessons
home.specimen: The server sends events, and the connection breaks. Which of the rest reach the page, and does anyone notice? Here you find out by trying.
home.specimen.alt: The server sends events 1 to 7. The page gets 1 to 3, and then the connection breaks. The rest are question marks.
home.specimen.cut: the connection breaks
home.specimen.server: Server
home.specimen.page: Page
home.specimen.data: You have a new reply
home.doors: Besides the lessons
home.symptoms.text: Find your complaint, and get its likely causes and their fixes.
home.checker: Check your own server
home.checker.text: The command `sselab check` tests a stream, and reports what would go wrong.
home.client: Try your own code
home.client.text: Write the page's JavaScript, and put it through the failures.
home.examples.text: A page, and servers in Node.js and Go, with every fix in place.
home.teach: Teach a class
home.teach.text: Give your learners one address, and see how far each has come.
home.join: Join a class
paths.title: Choose a way in
paths.about: Begin with the essentials, or go straight to what you are building. A lesson that you finish counts everywhere.
paths.choose: Or follow a shorter path.
path.core: The essentials
path.core.about: How SSE works, and the failures that almost every site meets.
path.notifications: Notifications
path.notifications.about: Keep a page up to date through outages, restarts and slow networks.
path.answers: Streamed answers
path.answers.about: Show an AI's answer as it is written, and cope when it breaks off.
path.code: Writing code
path.code.about: Write the page's JavaScript yourself, and test it against real failures.
path.extent: "{n} {n|lesson|lessons}, about {minutes} min"
path.continue: Continue
path.finished: Finished
path.over: That was the whole path. Choose another
course.extent: "{n} {n|lesson|lessons}, about {minutes} minutes in all. Take them in order, or pick any."
course.minutes: "{n} min"
course.start: "Start: the essentials in {minutes} min"
course.continue: "Continue: {title}"
course.finished: You have finished the course
course.done: done
course.begun: begun
course.all: All lessons
section.stream: The stream
section.stream.about: What goes over the network, and what should not.
section.recovery: Recovery
section.recovery.about: What becomes of the events that are sent while a page is away.
section.access: Access
section.access.about: Who may hear what, and for how long.
section.resources: Resources
section.resources.about: What one reader can cost the server.
section.network: The network
section.network.about: Proxies, timeouts and limits between you and the page.
section.answers: Streamed answers
section.answers.about: An AI assistant's answer arrives word by word. Read it whole, and only once.
section.incident: On call
section.incident.about: A complaint, the wire and the logs. Find the cause.
section.extra: More lessons
section.extra.about: Added by whoever runs this site.
lesson.number: Lesson {n} of {of}
lesson.step: Step {n} of {of}
lesson.untranslated: This lesson has no English text yet.
lesson.start: Start
lesson.loading: The lab is loading…
lesson.predict: Predict
lesson.diagnose: Name the cause
lesson.fix: Fix it
lesson.takeaway: Take it home
lesson.done: (done)
lesson.guess: A wrong guess costs nothing. You will test it next.
lesson.noted: Now find out. The right answer comes after the experiment.
lesson.experiment: Experiment {n}
lesson.right: Your prediction was right.
lesson.wrong: The result is not what you predicted.
lesson.choose: Press one, and the lab repeats the failure with it.
lesson.choose.another: You can still try the other fixes.
lesson.choice.failed: That did not fix it.
lesson.own-values: Choose the values yourself
lesson.frame: Type what the server writes to {to}
lesson.frame.bytes: The bytes that will be sent
lesson.frame.write: Write to the stream
lesson.frame.recall: Bring back the last text
lesson.diagnosed: That is the cause.
lesson.not-that: Not that.
lesson.yours: Your answer
lesson.happens: The right answer
lesson.others: Why not the rest?
lesson.tools: The lab's controls for this step
lesson.checks: What has to happen
lesson.checked: "{n} of {of} done:"
lesson.met: Goal met.
lesson.hint: Hint
lesson.show: Show me
lesson.tell: Tell me
lesson.stop: Interrupt
lesson.again: Run it again
lesson.retry: Reset step
lesson.yourself: Try it yourself
lesson.restart: Restart lesson
lesson.another: Another incident
lesson.next: "Next: {step}"
lesson.task.preparing: Setting up the lab…
lesson.task.showing: Showing a solution…
lesson.task.rerunning: Running it again…
lesson.finished: Lesson finished
lesson.next-lesson: "Next lesson: {title}"
lesson.graduated: That was the whole course. On to the playground
progress.title: Your progress
progress.count: "{n} of {of} done"
progress.about: Progress stays in this browser. To carry it to another, export it here and import it there. An import only adds to what you have.
progress.export: Export to a file
progress.import: Import a file
progress.blocked: This browser blocks storage, so your progress will not be kept once you leave this page. Everything else works.
progress.damaged: The progress stored in this browser is damaged. It is left as it is, and new progress will not be kept until you replace it.
progress.newer: The progress in this browser was stored by a newer SSE Lab. It is left as it is, and new progress will not be kept until you replace it.
progress.rescue: Save a copy
progress.overwrite: Replace it
import.imported: Imported, and added to your progress.
import.damaged: This file is not SSE Lab progress, or it is damaged. Nothing has changed. Choose the file that Export made.
import.newer: This file was exported by a newer SSE Lab. Nothing has changed. Import it there, or upgrade this one.
import.large: "This file is too large to be progress: the limits are {kib} KiB and {lessons} lessons. Nothing has changed."
import.unreadable: The browser could not read this file. Nothing has changed.
terms.new: "New words:"
terms.code: "Words in this code:"
