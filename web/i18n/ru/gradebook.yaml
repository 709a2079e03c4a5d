gradebook.name: Имя
gradebook.joined: В классе с
gradebook.lessons-finished: Пройдено уроков класса
gradebook.finished-unaided: Из них без показа решения
gradebook.predictions-right: Верных прогнозов в уроках класса
gradebook.others: Пройдено других уроков
gradebook.drills-passed: Пройдено испытаний
gradebook.drills: Какие испытания
gradebook.finished: пройден
gradebook.finished-at: когда пройден
gradebook.prediction: первый прогноз
gradebook.prediction-right: прогноз верен
gradebook.hints: подсказки
gradebook.show-me: показ решения
gradebook.lesson: Урок
gradebook.question: Вопрос
gradebook.answer: Ответ
gradebook.answer-right: Верный ответ
gradebook.votes: Выбрали первым
gradebook.votes-right: Из них оказались правы
gradebook.share: Процент
gradebook.yes: да
gradebook.no: нет
gradebook.unknown: неизвестно
gradebook.in-some-variants: в части вариантов
