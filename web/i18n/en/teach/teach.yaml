# The teacher's screens.
teach.about: Make a class, and put its code on the projector. You then see who is where, how the room voted and who is stuck, and you leave with a gradebook. Nobody needs an account.
teach.title: The class's name
teach.title.optional: The class's name (optional)
teach.secret: The secret for making classes
teach.create: Make a class
teach.reported: Each learner's browser reports their results, and the server does not verify them. They suit practice, not an exam.
teach.yours: Your classes
teach.board: The class's board
teach.no-key: "This browser does not have the key to this class. Open the teacher's link, with all that follows its # sign."
teach.no-key.learner: I am a learner, and want to join this class
teach.status.connecting: Connecting…
teach.status.live: Live
teach.status.behind: May be behind
teach.behind: The live connection is down, so the board may be behind. It shows the class as of {time}, and is reconnecting by itself.
teach.hide-names: Hide names
teach.unnamed: Learner {n}
teach.save: Save

teach.qr: QR code of the link for joining
teach.enlarge-code: Show on the whole screen
teach.enlarge-code.title: Join the class
teach.closed: The class is closed to new learners.
teach.loopback: The link for joining works only on this computer. For a room, put the computer's network address into the teacher's link and open that, or start the server with --public-url.
teach.link: Teacher's link
teach.link.title: The teacher's secret link
teach.link.save: Save the teacher's link, from the button above. Without it, only this browser can open the board and the gradebook.
teach.link.not-kept: This browser stores nothing, so a reload loses the class's key. Save the teacher's link now.
teach.link.about: Whoever has this link can read every name and result, and delete the class. It cannot be recovered, so keep it somewhere safe. Copying does not show it on the screen.
teach.link.copy: Copy the link
teach.link.show: Show it (not on the projector)

teach.prediction: Prediction
teach.enlarge-votes: Show on the whole screen
teach.enlarge-votes.title: Prediction
teach.invite: Invite everyone
teach.invited: Everyone is invited to “{title}”.
teach.withdraw: Withdraw
teach.revealed.false: Reveal the answer
teach.revealed.true: Hide the answer
teach.right: ✓ Right
teach.several-right: Learners get different variants of this lesson, so the right answer is not the same for all.
teach.voted: "First answers: {n} of {of}"

teach.lessons: Lessons
teach.lessons.all: You have not chosen lessons, so the class has the whole course.
teach.lessons.other: "{title} (not chosen)"
teach.choose: Choose lessons
teach.choose.title: The class's lessons
teach.choose.about: Learners see these on the class's page, and can still open any other, which the board and the gradebook count apart. With none ticked, the class has the whole course.
teach.choose.none: Untick all
teach.drills: Drills that fail most
teach.drills.none: Nobody has run a drill yet. Drills test the code that learners write.
teach.column.lesson: Lesson
teach.column.here: On it now
teach.column.begun: Begun
teach.column.finished: Finished
teach.column.drill: Drill
teach.column.failing: Failing
teach.column.passed: Passed
teach.column.name: Name
teach.column.where: Now
teach.column.done: Finished
teach.column.edit: Edit

teach.learners: Learners
teach.learners.none: Nobody has joined yet. Names appear here as they do.
teach.count.joined: "{n} joined"
teach.count.present: "{n} here"
teach.count.stuck: "{n} stuck"
teach.count.awaited: "{n} not known yet"
teach.stuck.about: A learner is stuck after 3 minutes on a step that they have not done, or when they press “I am stuck”. They are away when no tab of theirs has been on screen for 20 seconds.
teach.away: Away
teach.awaited: Not known yet
teach.done.chosen: "{n} of {of} chosen"
teach.done.others: "+{n} {n|other|others}"
teach.no-lesson: Not in a lesson
teach.step.stuck: Stuck
teach.step.predict: Prediction
teach.step.goal: Step {n} of {of}
teach.step.voted: ✓ Voted
teach.step.met: ✓ Step {n} of {of}
teach.step.takeaway: ✓ Take-away
teach.step.minutes: "{n} min"
teach.step.hints: "{n} {n|hint|hints}"
teach.step.shown: Show me
teach.edit: Rename or remove {name}
teach.rename: Rename
teach.rename.to: New name
teach.reissue: They have lost their return code
teach.reissue.about: A new code appears here, so keep it off the projector. The old one stops working on all their devices. Their results stay.
teach.reissue.confirm: Issue a new code
teach.remove: Remove from the class
teach.remove.about: Their name and results are erased for good. They can join again unless you close the class in Settings.
teach.remove.confirm: Remove and erase the results

teach.gradebook: Gradebook
teach.csv.gradebook: Gradebook (CSV)
teach.csv.answers: Answers by question (CSV)
teach.csv.separator: Separator of columns
# The one that Excel expects where this language is spoken: comma or semicolon.
teach.csv.separator.usual: comma
teach.csv.comma: With commas
teach.csv.semicolon: With semicolons (European Excel)
teach.expires: The class and its results are deleted on {date}.
teach.settings: Settings
teach.settings.title: The class's settings
teach.close: Close the class to new learners
teach.forget: Forget the class in this browser
teach.forget.about: Do this on a shared computer. The class goes on, but only the teacher's link opens it again, so save that first.
teach.delete: Delete the class
teach.delete.about: All names and results are erased for good. Download the gradebook first.
teach.delete.confirm: Delete the class for good

teach.refusal.secret-needed: This server makes classes only for those who know its secret. Whoever runs the server has it.
teach.refusal.wrong-secret: That is not this server's secret.
teach.refusal.bad-title: A class's name has at most {limit} characters.
teach.refusal.server-full: The server holds its limit of {limit} {limit|class|classes}. Delete one, or ask whoever runs it.
teach.refusal.name-taken: Another learner has this name.
teach.refusal.no-such-learner: This learner is no longer in the class.
teach.refusal.no-such-lesson: The server no longer has this lesson. Reload the page.
teach.open.refusal.wrong-key: This key does not open the class. Check that the teacher's link was copied whole.
teach.open.refusal.no-such-class: This class was deleted or has expired, or the address is mistyped.
teach.open.refusal.no-answer: The server is not answering. This page keeps trying.
