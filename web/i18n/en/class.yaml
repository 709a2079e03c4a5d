# A learner in a class: joining, the bar, and leaving.
title.join: Join a class
title.teach: Teach a class
class.untitled: Class {code}
class.code: Class code
class.find: Find the class
class.looking: Looking for the class…
class.name: Your name, as your teacher knows it
class.join: Join the class
class.decline: Go on without joining
class.outside: You are not in the class, so your teacher gets no results.
class.switch.false: I have joined before, and have a return code
class.switch.true: I have not joined this class yet
class.return: Come back
class.return.about: Type the return code that you got when you joined. If you have lost it, your teacher can give you a new one.
class.return-code: Return code
class.return-code.about: Write it down, and keep it to yourself. To go on from another device, open {address} and type it there.
class.remembered: This browser is in the class as {name}.
class.continue: Go on as {name}
class.someone-else: I am someone else
class.earlier: This browser already has progress in {n} {n|lesson|lessons}. It is my own work, so send it to my teacher too.
class.earlier.host: The progress that this course page has kept for you in this lesson is sent too.
class.seen: Your teacher will see
class.seen.name: your name, which may be shown on the projector;
class.seen.place: which lesson and step you are on, and for how long;
class.seen.results: your first predictions, your use of hints and Show me, what you finished and when, and your drills' results.
class.seen.not: The code and text that you type are not sent to the class. You can leave at any time, which erases your name and results.
class.welcome: You are in the class as {name}.
class.lessons: The class's lessons
class.over: The class's lessons are done. Back to the class
class.bar: Your class
class.write-down: "This browser will forget you. Your return code: {code}"
class.offline: No connection to the class.
class.offline.unsent: No connection to the class. Your results will be sent later, if you stay signed in.
class.offline.fragile: No connection to the class. Keep this page open until your results are sent.
class.stuck.false: I am stuck
class.stuck.true: Help requested · Cancel
class.noted: I have written it down
class.membership: In the class as {name}
class.invitation: Your teacher invites you to the lesson “{title}”.
class.invitation.open: Open the lesson
class.invitation.tab: Open the class in a new tab
class.invitation.later: Not now
class.sign-out: Sign out on this device
class.sign-out.about: Sign out if the computer is shared. The class keeps your results, and your return code brings them back.
class.sign-out.anyway: Sign out without sending them
class.sign-out.unsent: Some results have not reached the class yet. If you sign out now, your teacher gets them only when you type your return code in this same browser.
class.leave: Leave the class
class.leave.about: Your name and results are erased from the class for good. Your progress stays in this browser.
class.leave.confirm: Leave and erase my results
class.ended.removed: You are no longer in the class “{title}”, and it has erased your results. Nothing more is sent.
class.ended.no-such-class: The class “{title}” was deleted, or has expired. Nothing more is sent.
class.ended.wrong-key: Your return code for “{title}” was replaced. Ask your teacher for the new one. Until you type it, your results wait in this browser.
class.page.removed: To join again, first choose above whether to keep or erase your progress. The form for joining then appears here.
class.page.no-such-class: This class is gone. Choose above whether to keep or erase your progress.
class.ended.keep: Keep my progress here
class.ended.erase: Erase my progress
class.ended.enter: Type the new code
class.refusal.not-a-code: A class code has {limit} letters and digits, and never 0, 1, O or I. Check it against your teacher's.
class.refusal.no-such-class: There is no class with this code. It may be mistyped, or the class may have been deleted or have expired.
class.refusal.bad-name: Type a name of 1 to {limit} characters.
class.refusal.name-taken: Someone in the class has this name. If that is you, come back with your return code. If not, add a surname or an initial.
class.refusal.closed: The teacher has closed this class to new learners.
class.refusal.class-full: The class is full, with {limit} {limit|learner|learners}.
class.refusal.wrong-key: This return code opens nothing in this class. It has 12 letters and digits.
class.refusal.removed: The learner with this return code has left the class, or was removed. You can join again.
class.refusal.too-fast: Too many attempts have come from your network. Wait a little, and try again.
class.refusal.newer-format: A newer SSE Lab stored this class. Ask whoever runs the server to upgrade it.
class.refusal.no-answer: The server did not answer. Check your connection, and try again.
class.refusal.other: The server could not do this just now. Try again in a moment.
class.lookup.refusal.no-answer: The server is not answering. This page keeps trying.
