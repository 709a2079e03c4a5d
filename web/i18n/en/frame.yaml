site.description: Break a real Server-Sent Events stream, watch the browser recover or fail to, and fix it.
site.skip: Skip to the content
site.nav: Sections
site.languages: Language
site.failed: The lab could not load, or has stopped. Reload the page to start it again.
site.downloading: Downloading the lab
site.answered: Your answer is saved. The lesson will go on as soon as the lab has loaded.
site.noscript: The lab needs JavaScript and WebAssembly. The text can be read without them.
title.home: Learn how Server-Sent Events fail and recover
title.lessons: Lessons
title.lesson: Lesson
title.playground: Playground
title.workbench: Frame workbench
title.missing: There is no such page
missing.text: The address may be mistyped, or the lesson may have been removed.
kit.close: Close
kit.dismiss: Dismiss
kit.copy: Copy
kit.copied: Copied
reader.alice: Alice
reader.boris: Boris
reader.alice.of: Alice's
reader.boris.of: Boris's
reader.alice.to: Alice
reader.boris.to: Boris
reader.alice.whom: Alice
reader.boris.whom: Boris
unit.bytes: "{n} B"
unit.kib: "{n} KiB"
unit.seconds: "{n} s"
unit.point: "."
turns.paused: This lab is paused.
turns.why: Over HTTP/1.1 all tabs share six connections to a site, and another page needed them.
turns.resume: Resume
