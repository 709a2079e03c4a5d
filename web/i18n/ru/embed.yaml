embed.start: Начать
embed.loading: Загрузка…
embed.cover: Служба поддержки сообщает двум браузерам через Server-Sent Events, что обращение изменилось. Сломайте поток и посмотрите, что после этого покажет каждая страница.
embed.newTab: Открыть в новой вкладке
embed.newTab.unrecorded: (без зачёта)
embed.noTabs: "Эта страница не разрешает лаборатории открывать вкладки. Скопируйте адрес:"
embed.paused: Пауза
embed.paused.why: чтобы не занимать соединения
embed.resume: Продолжить
embed.kept.begun: Вы уже начали этот урок. Кнопка «Начать» вернёт вас туда, где вы остановились.
embed.kept.done: Вы уже прошли этот урок. Кнопка «Начать» откроет выводы, а оттуда его можно пройти заново.
embed.notKept: Здесь прогресс не сохраняется. После обновления страницы урок начнётся заново.
embed.unreadable: Страница курса передала сохранённый прогресс, но прочитать его не удалось.
embed.whose: В этом браузере урок уже проходили. Это ваш прогресс? Страница курса о нём пока не знает.
embed.whose.mine: Да, мой
embed.whose.other: Нет, начать с начала
embed.whose.unkept: Ваш прогресс не сохраняется в этом браузере и пропадёт после обновления страницы.
embed.own.count: "Зачтено целей: {n} из {of}."
embed.own.rule: Засчитываются только цели, достигнутые без кнопки «Показать решение». Подсказки на балл не влияют. Результат в курс передаёт ваш браузер.
embed.own.earn: Чтобы получить зачёт за показанную цель, нажмите «Теперь сами» или «Начать заново» и достигните её без решения.
embed.own.earn.incident: Чтобы получить зачёт за показанный шаг, нажмите «Другой инцидент» и пройдите этот шаг сами.
embed.own.all: Результат в курс передаёт ваш браузер.
embed.own.button: "{label} (без зачёта)"
embed.noVerdict: вердикта пока нет
embed.problem: В адресе этой вставки ошибка
embed.problem.value: "Значение `{value}` не подходит для `{option}` в адресе. Допустимые: {allowed}."
embed.problem.notForLesson: "Уберите параметр `{option}`. Он для песочницы: урок сам выбирает, что показать на каждом шаге."
embed.problem.lesson: "Урока `{value}` нет. Есть такие: {allowed}."

embed.button: Встроить
embed.title: Встроить в страницу курса
embed.preview: Предпросмотр
embed.lang.default: Авто
embed.theme: Тема
embed.theme.default: Авто
embed.theme.light: Светлая
embed.theme.dark: Тёмная
embed.height: Высота, px
embed.height.range: Высота должна быть целым числом от {min} до {max}.
embed.class: Код класса
embed.class.none: Без класса
embed.class.wrong: Это не код класса, поэтому во вставку он не попал. Код указан на доске класса, в нём {n} букв и цифр.
embed.lessonChooses: Урок сам готовит сценарий и показывает кнопки и панели, нужные на каждом шаге. Чтобы выбрать их самим, встройте песочницу.
embed.scenario: Начальный сценарий
embed.scenario.default: Новая лаборатория, настройки basic
embed.scenario.production: Новая лаборатория, настройки production
embed.scenario.experiment: Мои действия после последнего сброса
embed.controls: "Кнопки: {n} из {of}"
embed.panels: "Панели: {n} из {of}"
embed.settings: "Доступные настройки: {n} из {of}"
embed.lessons: "Выбрать уроки: {n} из {of}"
embed.loopback: "Этот адрес работает только на вашем компьютере. Запустите лабораторию там, где она доступна учащимся, и укажите тот адрес в `--public-url`."
embed.frame: Обычный iframe
embed.frame.note: Без скриптов. Для Moodle, Canvas, Stepik и Open edX.
embed.element: Элемент
embed.element.note: "Для своего сайта: автовысота и события DOM."
embed.scorm: Пакет SCORM 1.2
embed.scorm.note: "Статус, балл и первые предсказания в LMS передаёт браузер учащегося: годится для практики, но не для экзамена."
embed.scorm.own: Засчитывать только цели, достигнутые без «Показать решение»
embed.scorm.lesson: Скачать этот урок
embed.scorm.all: Скачать весь курс
embed.scorm.chosen: Скачать выбранные уроки
embed.scorm.course: Как ломаются и восстанавливаются Server-Sent Events
embed.scorm.next: Следующий урок
embed.scorm.count: Пройдено {n} из {of}
embed.scorm.unreported: Учебная платформа не отвечает, поэтому результаты не записываются. Откройте задание заново со страницы курса.
embed.scorm.unsaved: Учебная платформа не записала последние результаты. Не закрывайте страницу, она повторит попытку.
embed.scorm.unreachable: "Лаборатория не открылась. Сохранённый прогресс не пострадал. Проверьте соединение, а если это не поможет, сообщите преподавателю, что этот адрес недоступен или запрещает встраивание на этом сайте:"
embed.scorm.retry: Повторить
embed.scorm.unreadable: Этот пакет не может прочитать сохранённый прогресс. Запись останется как есть, а место, где вы остановитесь, не сохранится.

embed.control.inject: Записать свои байты
embed.control.reload: Обновить страницу
embed.control.say: Написать в чат
embed.control.preset: Набор настроек
embed.panel.strip: Лента журнала
embed.panel.story: Что произошло
embed.panel.alice: Страница Алисы
embed.panel.boris: Страница Бориса
embed.panel.audit: Вердикты
embed.panel.time: Шкала времени
