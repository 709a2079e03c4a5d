gradebook.name: Name
gradebook.joined: Joined
gradebook.lessons-finished: Class's lessons finished
gradebook.finished-unaided: Of them without Show me
gradebook.predictions-right: Predictions right in the class's lessons
gradebook.others: Other lessons finished
gradebook.drills-passed: Drills passed
gradebook.drills: Which drills
gradebook.finished: finished
gradebook.finished-at: finished at
gradebook.prediction: first prediction
gradebook.prediction-right: prediction right
gradebook.hints: hints
gradebook.show-me: Show me
gradebook.lesson: Lesson
gradebook.question: Question
gradebook.answer: Answer
gradebook.answer-right: Right answer
gradebook.votes: Chose it first
gradebook.votes-right: Of them were right
gradebook.share: Percent
gradebook.yes: "yes"
gradebook.no: "no"
gradebook.unknown: not known
gradebook.in-some-variants: in some variants
