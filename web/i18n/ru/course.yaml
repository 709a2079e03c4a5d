home.lede: Server-Sent Events позволяют серверу отправлять новости на страницу по обычному HTTP. Здесь вы обрываете соединение, перезапускаете сервер, замедляете сеть и смотрите, как на это реагирует ваш браузер.
home.playground: Открыть песочницу
home.symptoms: У меня не работает поток
home.examples: Скачать код примеров
home.terms: Настоящий поток в вашей личной лаборатории. Без регистрации и установки.
home.predict: Предскажите
home.predict.text: Каждый урок начинается с вопроса. Сначала выберите ответ, потом проверьте его.
home.break: Сломайте
home.break.text: Устройте сбой сами. Рядом видно, что знает сервер и что показывает страница.
home.fix: Почините
home.fix.text: Выберите исправление, проверьте его на том же сбое и заберите несколько строк кода, которые всё решают.
home.course: Все уроки
home.specimen: Сервер отправляет события, и вдруг связь обрывается. Какие из остальных дойдут до страницы и заметит ли это кто-нибудь? Здесь это можно проверить.
home.specimen.alt: Сервер отправляет события с 1 по 7. Страница получает первые три, после чего связь обрывается. Вместо остальных стоят знаки вопроса.
home.specimen.cut: обрыв связи
home.specimen.server: Сервер
home.specimen.page: Страница
home.specimen.data: У вас новое сообщение
home.doors: Кроме уроков
home.symptoms.text: Найдите свой симптом и узнайте вероятные причины и способы их устранить.
home.checker: Проверить свой сервер
home.checker.text: Команда `sselab check` испытывает поток и сообщает, что в нём может сломаться.
home.client: Испытать свой код
home.client.text: Напишите JavaScript для страницы и проверьте его на сбоях.
home.examples.text: Страница и серверы на Node.js и Go, в которых уже есть все исправления.
home.teach: Провести занятие
home.teach.text: Дайте ученикам одну ссылку и смотрите, как далеко продвинулся каждый.
home.join: Войти в класс
paths.title: Выберите маршрут
paths.about: Начните с основ или сразу с того, что вы разрабатываете. Пройденный урок засчитывается во всех маршрутах.
paths.choose: Есть и маршруты покороче.
path.core: Основы
path.core.about: Как работает SSE и с какими сбоями сталкивается почти любой сайт.
path.notifications: Уведомления
path.notifications.about: Как сохранить данные на странице верными при обрывах, перезапусках и медленной сети.
path.answers: Потоковые ответы
path.answers.about: Как показывать текст нейросети по мере появления и что делать, если он оборвался.
path.code: Пишем код
path.code.about: Напишите JavaScript для страницы сами и проверьте его на настоящих сбоях.
path.extent: "{n} {n|урок|урока|уроков}, около {minutes} мин"
path.continue: Продолжить
path.finished: Пройден
path.over: Маршрут пройден. Выбрать другой
course.extent: "{n} {n|урок|урока|уроков}, всего около {minutes} {minutes|минуты|минут|минут}. Проходите по порядку или выбирайте любой."
course.minutes: "{n} мин"
course.start: "Начать: основы за {minutes} мин"
course.continue: "Продолжить: {title}"
course.finished: Вы прошли весь курс
course.done: пройден
course.begun: начат
course.all: Все уроки
section.stream: Поток
section.stream.about: Что идёт по сети и чего там быть не должно.
section.recovery: Восстановление
section.recovery.about: Что происходит с событиями, которые отправлены, пока страница не на связи.
section.access: Доступ
section.access.about: Кому что можно получать и как долго.
section.resources: Ресурсы
section.resources.about: Во что серверу обходится один получатель.
section.network: Сеть
section.network.about: Прокси, таймауты и лимиты на пути к странице.
section.answers: Потоковые ответы
section.answers.about: Текст от нейросети приходит слово за словом. Получите его целиком и только один раз.
section.incident: Дежурство
section.incident.about: Жалоба, байты потока и логи. Найдите причину.
section.extra: Другие уроки
section.extra.about: Их добавил владелец этого сайта.
lesson.number: Урок {n} из {of}
lesson.step: Шаг {n} из {of}
lesson.untranslated: У этого урока пока нет русского текста.
lesson.start: Начать
lesson.loading: Лаборатория загружается…
lesson.predict: Предскажите
lesson.diagnose: Назовите причину
lesson.fix: Почините
lesson.takeaway: Главное
lesson.done: (выполнено)
lesson.guess: Ошибиться не страшно. Дальше вы всё проверите сами.
lesson.noted: Теперь проверьте. Верный ответ вы узнаете после опыта.
lesson.experiment: Опыт {n}
lesson.right: Ваш прогноз подтвердился.
lesson.wrong: Вышло не так, как вы предсказали.
lesson.choose: Нажмите на вариант, и опыт повторится с ним.
lesson.choose.another: Можно попробовать и другие исправления.
lesson.choice.failed: Это не помогло.
lesson.own-values: Задать значения вручную
lesson.frame: Наберите то, что сервер отправит {to}
lesson.frame.bytes: Байты, которые будут отправлены
lesson.frame.write: Записать в поток
lesson.frame.recall: Вернуть последний текст
lesson.diagnosed: Причина именно в этом.
lesson.not-that: Дело не в этом.
lesson.yours: Ваш ответ
lesson.happens: Верный ответ
lesson.others: А остальные ответы?
lesson.tools: Управление лабораторией на этом шаге
lesson.checks: Что должно произойти
lesson.checked: "Выполнено {n} из {of}:"
lesson.met: Цель достигнута.
lesson.hint: Подсказка
lesson.show: Показать решение
lesson.tell: Показать ответ
lesson.stop: Прервать
lesson.again: Повторить опыт
lesson.retry: Сбросить шаг
lesson.yourself: Теперь сами
lesson.restart: Начать заново
lesson.another: Другой инцидент
lesson.next: "Дальше: {step}"
lesson.task.preparing: Готовим лабораторию…
lesson.task.showing: Показываем решение…
lesson.task.rerunning: Повторяем опыт…
lesson.finished: Урок пройден
lesson.next-lesson: "Следующий урок: {title}"
lesson.graduated: Курс пройден. Дальше — песочница
progress.title: Ваш прогресс
progress.count: "Пройдено {n} из {of}"
progress.about: Прогресс хранится в этом браузере. Чтобы перенести его в другой, сохраните файл здесь и загрузите там. Загрузка только добавляет к тому, что уже есть.
progress.export: Сохранить в файл
progress.import: Загрузить из файла
progress.blocked: Браузер запрещает хранить данные, поэтому прогресс не сохранится, когда вы уйдёте со страницы. Всё остальное работает.
progress.damaged: Прогресс в этом браузере повреждён. Мы его не трогаем, и новый не будет сохраняться, пока вы не замените старый.
progress.newer: Прогресс в этом браузере записан более новой версией SSE Lab. Мы его не трогаем, и новый не будет сохраняться, пока вы не замените старый.
progress.rescue: Скачать копию
progress.overwrite: Заменить
import.imported: Файл загружен и добавлен к вашему прогрессу.
import.damaged: Это не прогресс SSE Lab, или файл повреждён. Ничего не изменилось. Выберите файл, который сохранили из SSE Lab.
import.newer: Файл сохранён более новой версией SSE Lab. Ничего не изменилось. Загрузите его там или обновите эту версию.
import.large: "Файл слишком велик для прогресса: предел — {kib} КиБ и {lessons} уроков. Ничего не изменилось."
import.unreadable: Браузер не смог прочитать файл. Ничего не изменилось.
terms.new: "Новые слова:"
terms.code: "Слова из этого кода:"
