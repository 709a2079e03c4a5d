version: 1
section: answers
order: 80
minutes: 25
answer: bytes
numbering:
  answers: [event, lines, bytes]

goals:
  - id: parse
    code:
      starter: starter.js
      solution: parses.js
      drills: [answer-post, answer-lines, answer-letters, answer-whitespace]

  - id: end
    code:
      starter: parses.js
      solution: ends.js
      drills: [answer-post, answer-lines, answer-letters, answer-whitespace, answer-cut, answer-error, answer-offline]

  - id: resume
    code:
      starter: ends.js
      solution: resumes.js
      drills: [answer-post, answer-lines, answer-letters, answer-whitespace, answer-cut, answer-error, answer-offline,
        answer-resume]

  - id: stop
    code:
      starter: resumes.js
      solution: solution.js
      drills: [answer-post, answer-lines, answer-letters, answer-whitespace, answer-cut, answer-error, answer-offline,
        answer-resume, answer-stop]

examples:
  - answer.js followAnswer readAnswer applyEvent
  - drafts.mjs writeDraft resumeDraft cancelDraft
  - drafts.go writeDraft resumeDraft cancelDraft
