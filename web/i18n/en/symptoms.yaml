title.symptoms: My stream is broken
symptoms.about: Find your complaint, tell its likely causes apart, and apply the fix. Each lesson lets you cause that failure yourself.
symptoms.search: What do you see?
symptoms.example: stops after a minute
symptoms.find: Search
symptoms.found: "{n} {n|complaint matches|complaints match}, the closest first."
symptoms.none: No complaint matches those words, so here are all of them.
symptoms.all: Show all
symptoms.contents: Complaints
symptoms.tell: How to tell
symptoms.fix: Fix
symptoms.lesson: Lesson
symptoms.tools: "To have it checked for you, run `sselab check` with your stream's address, or paste curl's output into the"
symptoms.workbench: workbench
symptoms.checklist: Before a release
symptoms.print: Print this page to get the checklist alone.
