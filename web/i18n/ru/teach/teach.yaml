# The teacher's screens.
teach.about: Создайте класс и выведите его код на проектор. Вы увидите, кто на каком шаге, как проголосовала аудитория и кому нужна помощь, а после занятия скачаете ведомость. Учётные записи никому не нужны.
teach.title: Название класса
teach.title.optional: Название класса (необязательно)
teach.secret: Пароль для создания классов
teach.create: Создать класс
teach.reported: Результаты сообщает браузер учащегося, и сервер их не проверяет. Они годятся для практики, но не для экзамена.
teach.yours: Ваши классы
teach.board: Доска класса
teach.no-key: "В этом браузере нет ключа от этого класса. Откройте ссылку преподавателя целиком, вместе с частью после знака #."
teach.no-key.learner: Я учащийся и хочу войти в этот класс
teach.status.connecting: Подключение…
teach.status.live: В реальном времени
teach.status.behind: Может отставать
teach.behind: Связь с сервером нарушена, поэтому доска может отставать. Она показывает класс на {time} и переподключится сама.
teach.hide-names: Скрыть имена
teach.unnamed: Учащийся {n}
teach.save: Сохранить

teach.qr: QR-код ссылки для входа
teach.enlarge-code: На весь экран
teach.enlarge-code.title: Войдите в класс
teach.closed: Вход для новых учащихся закрыт.
teach.loopback: Ссылка для входа работает только на этом компьютере. Для аудитории откройте ссылку преподавателя, подставив в неё сетевой адрес компьютера, или запустите сервер с флагом --public-url.
teach.link: Ссылка преподавателя
teach.link.title: Секретная ссылка преподавателя
teach.link.save: Сохраните ссылку преподавателя (кнопка выше). Без неё доску и ведомость можно открыть только в этом браузере.
teach.link.not-kept: Этот браузер ничего не сохраняет, поэтому после перезагрузки ключ класса пропадёт. Сохраните ссылку преподавателя сейчас.
teach.link.about: По этой ссылке любой сможет прочитать все имена и результаты и удалить класс. Восстановить её нельзя, поэтому храните её в надёжном месте. При копировании она не появляется на экране.
teach.link.copy: Скопировать ссылку
teach.link.show: Показать (не на проекторе)

teach.prediction: Прогноз
teach.enlarge-votes: На весь экран
teach.enlarge-votes.title: Прогноз
teach.invite: Пригласить всех
teach.invited: Все приглашены на урок «{title}».
teach.withdraw: Отозвать
teach.revealed.false: Показать верный ответ
teach.revealed.true: Скрыть верный ответ
teach.right: ✓ Верно
teach.several-right: Учащимся достаются разные варианты этого урока, поэтому верный ответ не у всех один и тот же.
teach.voted: "Первые ответы: {n} из {of}"

teach.lessons: Уроки
teach.lessons.all: Вы не выбрали уроки, поэтому класс проходит весь курс.
teach.lessons.other: "{title} (не выбран)"
teach.choose: Выбрать уроки
teach.choose.title: Уроки класса
teach.choose.about: Учащиеся увидят эти уроки на странице класса, но смогут открыть и любой другой; такие уроки доска и ведомость считают отдельно. Если ничего не отмечено, класс проходит весь курс.
teach.choose.none: Снять все отметки
teach.drills: Самые трудные испытания
teach.drills.none: Испытания ещё никто не запускал. Они проверяют код, который пишут учащиеся.
teach.column.lesson: Урок
teach.column.here: Сейчас
teach.column.begun: Начали
teach.column.finished: Прошли
teach.column.drill: Испытание
teach.column.failing: Не прошли
teach.column.passed: Прошли
teach.column.name: Имя
teach.column.where: Сейчас
teach.column.done: Пройдено
teach.column.edit: Изменить

teach.learners: Учащиеся
teach.learners.none: В класс пока никто не вошёл. Имена появятся здесь сразу после входа.
teach.count.joined: "Всего: {n}"
teach.count.present: "На месте: {n}"
teach.count.stuck: "Нужна помощь: {n}"
teach.count.awaited: "Пока неизвестно: {n}"
teach.stuck.about: Помощь нужна тем, кто за 3 минуты не справился с шагом или нажал «Нужна помощь». Учащегося нет на месте, если его вкладок уже 20 секунд нет на экране.
teach.away: Нет на месте
teach.awaited: Пока неизвестно
teach.done.chosen: "{n} из {of} {of|выбранного|выбранных|выбранных}"
teach.done.others: "+{n} {n|другой|других|других}"
teach.no-lesson: Не на уроке
teach.step.stuck: Нужна помощь
teach.step.predict: Прогноз
teach.step.goal: Шаг {n} из {of}
teach.step.voted: ✓ Ответ дан
teach.step.met: ✓ Шаг {n} из {of}
teach.step.takeaway: ✓ Главное
teach.step.minutes: "{n} мин"
teach.step.hints: "{n} {n|подсказка|подсказки|подсказок}"
teach.step.shown: Показано решение
teach.edit: "Переименовать или удалить: {name}"
teach.rename: Переименовать
teach.rename.to: Новое имя
teach.reissue: Личный код потерян
teach.reissue.about: Новый код появится здесь, поэтому не выводите его на проектор. Старый перестанет действовать на всех устройствах учащегося. Результаты сохранятся.
teach.reissue.confirm: Выдать новый код
teach.remove: Удалить из класса
teach.remove.about: Имя и результаты будут стёрты навсегда. Учащийся сможет войти заново, если вы не закроете вход в настройках.
teach.remove.confirm: Удалить и стереть результаты

teach.gradebook: Ведомость
teach.csv.gradebook: Ведомость (CSV)
teach.csv.answers: Ответы по вопросам (CSV)
teach.csv.separator: Разделитель столбцов
# The one that Excel expects where this language is spoken: comma or semicolon.
teach.csv.separator.usual: semicolon
teach.csv.comma: Через запятую
teach.csv.semicolon: Через точку с запятой (русский Excel)
teach.expires: Класс и его результаты будут удалены {date}
teach.settings: Настройки
teach.settings.title: Настройки класса
teach.close: Закрыть вход для новых учащихся
teach.forget: Забыть класс в этом браузере
teach.forget.about: Сделайте это, если компьютер общий. Класс продолжит работать, но открыть его можно будет только по ссылке преподавателя, поэтому сначала сохраните её.
teach.delete: Удалить класс
teach.delete.about: Все имена и результаты будут стёрты навсегда. Сначала скачайте ведомость.
teach.delete.confirm: Удалить класс навсегда

teach.refusal.secret-needed: На этом сервере класс можно создать только по паролю. Узнайте его у администратора сервера.
teach.refusal.wrong-secret: Этот пароль не подходит.
teach.refusal.bad-title: Название класса не может быть длиннее {limit} символов.
teach.refusal.server-full: На сервере уже {limit} {limit|класс|класса|классов}, и это предел. Удалите ненужный класс или обратитесь к администратору.
teach.refusal.name-taken: Это имя занято другим учащимся.
teach.refusal.no-such-learner: Этого учащегося уже нет в классе.
teach.refusal.no-such-lesson: На сервере больше нет этого урока. Перезагрузите страницу.
teach.open.refusal.wrong-key: Этот ключ не подходит к классу. Проверьте, что ссылка преподавателя скопирована целиком.
teach.open.refusal.no-such-class: Класс удалён, его срок истёк или в адресе опечатка.
teach.open.refusal.no-answer: Сервер не отвечает. Страница продолжает попытки.
