assistant.title: Черновик для {whose}
assistant.scripted: "Модели здесь нет: тексты заготовлены заранее. Поток настоящий."
assistant.page.empty: Запроса ещё не было.
assistant.page.reading: Читает…
assistant.page.waiting: Повторит запрос…
assistant.page.complete: Статус «Готово»
assistant.page.incomplete: Статус «Не закончено»
assistant.page.stopped: Статус «Остановлено»
assistant.page.error: "Ошибка: {message}"
assistant.server: Текст на сервере
assistant.server.empty: Черновик не начат.
assistant.server.writing: Пишется…
assistant.server.done: Дописан
assistant.server.failed: Прерван сбоем
assistant.server.cancelled: Отменён
assistant.tokens.page: "Показано токенов: {n}"
assistant.tokens.server: "Оплачено токенов: {n}"
assistant.abandoned: "Выброшен, {n} {n|токен|токена|токенов}:"
assistant.legend: Что означают пометки
assistant.mark.lost: страница потеряла
assistant.mark.gap: здесь чего-то не хватает
assistant.mark.unshown: нет на странице
assistant.mark.broken: испорченная буква
assistant.mark.extra: не текст черновика
assistant.mark.repeated: показано повторно
embed.panel.assistant: Черновик ассистента

answer.none: Черновика нет
answer.writing: В работе
answer.stuck: Страница зависла
answer.unasked: Запрос не отправлен
answer.refused: Запрос отклонён
answer.repeating: Запросы без конца
answer.garbled: Текст искажён
answer.cut-short: Оборван незаметно
answer.paid-twice: Оплачен дважды
answer.wasted: Оплачен впустую
answer.stopped: Остановлен везде
answer.incomplete: Оборван, и это видно
answer.whole: Текст верен
compare.tokens: токенов показано {shown} · оплачено {paid}

story.answer.none: Страница {whose} ещё не запрашивала черновик.
story.answer.settings: Это подействует со следующего черновика.
story.answer.asked: Страница {whose} запросила черновик и ждёт ответа сервера.
story.answer.writing: Ассистент пишет, а сервер отправляет каждый токен странице {whose} отдельным событием.
story.answer.waiting: Поток закончился раньше черновика. Страница {whose} немного подождёт и повторит запрос.
story.answer.asked-again: Страница {whose} повторила `POST`, поэтому ассистент начал ещё один черновик.
story.answer.listening: Последнее событие черновика пришло, но `EventSource` у {whose} всё ещё открыт.
story.answer.unread: Страница {whose} больше не читает, а ассистент продолжает писать.
story.answer.stuck: Страница {whose} больше не читает и не сообщила, чем закончился черновик.
story.answer.unasked: Страница {whose} не отправила запрос, поэтому черновик не начался.
story.answer.unreachable: Запрос со страницы {whose} остался без ответа, поэтому черновика на ней нет.
story.answer.refused: На запрос {whose} сервер вернул статус {status}, поэтому черновик не начался.
story.answer.refused.offline: У {whose} не было сети, поэтому запрос не дошёл и черновик не начался. Статус {status} вернул не сервер, а канал.
story.answer.repeating: Ответ закончился уже {ends} {ends|раз|раза|раз}, и каждый раз `EventSource` у {whose} собирается повторить запрос.
story.answer.garbled: Страница {whose} потеряла части текста.
story.answer.garbled.letters: Там, где из байтов не получилась буква, страница {whose} показывает �.
story.answer.garbled.longer: Страница {whose} показывает больше, чем написал ассистент.
story.answer.cut: Ассистент написал {paid} {paid|токен|токена|токенов}, а страница {whose} получила {shown}.
story.answer.failed: Ассистент дал сбой, не дописав черновик, и сервер отправил событие `error`.
story.answer.failed.unsent: Ассистент дал сбой, не дописав черновик, но поток {whose} закончился раньше события `error`.
story.answer.cancelled: Сервер отменил черновик раньше, чем тот был дописан.
story.answer.marked.complete: Страница сообщает {to}, что черновик готов.
story.answer.marked.incomplete: Страница сообщает {to}, что черновик не закончен.
story.answer.marked.stopped: На странице {whose} нажали «Стоп».
story.answer.paid-twice: На один вопрос {whose} ассистент начал {drafts} {drafts|черновик|черновика|черновиков}. Страница показывает {shown} из {paid} {paid|оплаченного токена|оплаченных токенов|оплаченных токенов}.
story.answer.wasted: Страница {whose} остановилась после {shown} {shown|токена|токенов|токенов}, а ассистент написал {paid}.
story.answer.delete-lost: Сети не было, поэтому `DELETE` со страницы не дошёл.
story.answer.stopped: Страница {whose} остановилась после {shown} {shown|токена|токенов|токенов}, а ассистент — после {paid}.
story.answer.resumed: После обрыва страница {whose} продолжила тот же черновик. Текст верен и оплачен один раз.
story.answer.whole: Страница {whose} показывает ровно то, что написал сервер, и считает черновик готовым.

log.draft.none: Пока ничего не произошло.
log.draft.writing: ассистент начинает черновик для {whose}
log.draft.tokens: "ассистент пишет токены: {ids}"
log.draft.done: "черновик дописан: {n} {n|токен|токена|токенов}"
log.draft.failed: сбой ассистента после {n} {n|токена|токенов|токенов}
log.draft.cancelled: "никто не читает: черновик отменён после {n} {n|токена|токенов|токенов}"
log.draft.cancelled.deleted: черновик отменён запросом DELETE после {n} {n|токена|токенов|токенов}
log.draft.ended: "поток черновика {whose} закончился: {why}"
log.draft.closed: поток черновика {whose} закончился
log.why.finished: отправлено последнее событие
log.why.cut: его оборвали без ошибки
log.why.broken: соединение разорвано
log.draft.unreachable: fetch() завершается сетевой ошибкой
log.draft.chunks: "read() × {n}, в последний раз: {text}"
log.draft.events: "{n} {n|событие|события|событий}, последнее: {text}"
log.draft.read-ended: read() сообщает о конце тела
log.draft.read-broke: read() завершается сетевой ошибкой
log.draft.stopped: страница закрывает поток черновика
log.draft.told-stop: нажата кнопка «Стоп»
log.draft.marked.complete: страница помечает черновик как готовый
log.draft.marked.incomplete: страница помечает черновик как незаконченный
log.draft.marked.stopped: страница помечает черновик как остановленный
log.draft.marked.reading: страница снова помечает черновик как читаемый
log.draft.verdict: "черновик {whose}: {verdict}"

ending.finished: ответ заканчивается
ending.cut: ответ завершён раньше времени
ending.broken: соединение разрывается
seq.draft.writing: ассистент начинает черновик
seq.draft.done: "черновик дописан, оплачено токенов: {n}"
seq.draft.failed: сбой ассистента после {n} {n|токена|токенов|токенов}
seq.draft.cancelled: "черновик отменён, оплачено токенов: {n}"
seq.draft.created: "`201` с id черновика"
seq.draft.response: "`{status}`"
seq.draft.reconnects: "`error`: браузер ждёт и переподключается"
seq.draft.stopped: "«Стоп»: страница закрывает поток"
seq.draft.told-stop: нажата кнопка «Стоп»
seq.draft.marked.complete: страница пишет «Готово»
seq.draft.marked.incomplete: страница пишет «Не закончено»
seq.draft.marked.stopped: страница пишет «Остановлено»
seq.draft.marked.reading: страница снова читает

wire.draft.latest: Последний запрос черновика
wire.draft.option: "{route} · {clock} с · {state}"
wire.draft.hint: Пунктир отмечает начало каждого фрагмента, который прочитала страница. Чтобы узнать, что делает строка, укажите на неё или выберите её клавишей Tab и стрелками.
wire.draft.split: Эта строка разделена между фрагментами. Её начало нужно хранить, пока не придёт остаток.
wire.draft.no-stream: В ответе со статусом {status} потока нет.
wire.tag.chunk: фрагмент
wire.draft.request.POST: Каждый `POST` запускает новый платный черновик. Параметр `page` — лишь метка лаборатории.
wire.draft.request.GET: Запрос `GET` не запускает работу и может только прочитать уже начатый черновик. Других запросов `EventSource` не отправляет.
wire.draft.request.DELETE: Просит сервер прекратить работу над этим черновиком.
wire.draft.body: Тело запроса. В нём названо обращение, для которого нужен черновик.
wire.draft.status.200: Статус уходит раньше первого токена, поэтому он не говорит, чем закончится черновик.
wire.draft.status.201: Черновик начат. В этом ответе есть только его id, а текст страница прочитает вторым запросом.
wire.draft.status.204: Содержимого нет. Для `DELETE` это означает успех, а `EventSource` после такого статуса прекращает попытки.
wire.draft.status.405: По этому адресу такой метод не принимается. Черновик запускает только `POST`.
wire.draft.status.502: Сети нет, поэтому запрос не дошёл. Лаборатория отвечает как шлюз, которому недоступен сервер.
wire.draft.status.other: Запрос отклонён. `fetch` не бросает исключение из-за статуса, поэтому страница должна проверять его сама.
wire.means.event.start: Здесь оно сообщает id черновика.
wire.means.event.token: Здесь оно несёт следующий кусок текста.
wire.means.event.done: Здесь оно сообщает, что черновик дописан до конца.
wire.means.event.error: Здесь оно сообщает о сбое ассистента.
wire.means.event.cancelled: Здесь оно сообщает, что работа остановлена.
draft.header.request.last-event-id: Id последнего события, которое есть у страницы, — `{value}`. Сервер отправит то, что идёт после него.
draft.header.request.authorization: Ключ, по которому сервер узнаёт клиента; здесь он скрыт. `fetch` умеет отправлять этот заголовок, а `EventSource` не умеет.
draft.header.request.accept: Тип ответа, который хочет получить клиент.
draft.header.response.content-type: Тип тела ответа. `EventSource` требует `text/event-stream`, а `fetch` прочитает любой.
draft.header.response.location: Адрес этого черновика. По нему черновик можно прочитать снова или отменить.
draft.header.response.allow: Методы, которые принимает этот адрес.
curl.draft.title: Запросить черновик через curl
curl.draft.text: Выполните это в терминале. Команда запустит новый черновик от имени {whose}, только в этой лаборатории, и будет печатать кадры по мере получения.

side.assistant: Ассистент
side.assistant.intro: Ассистент службы поддержки пишет черновик для Алисы токен за токеном, как языковая модель. Её страница читает его через `fetch`.
side.assistant.course: Или пройдите уроки о потоковых ответах
group.draft-faults: Сбои в следующем черновике
group.draft-fixes: Исправления
guide.answer.none: Нажмите «Запросить черновик» и сравните страницу Алисы с тем, что пишет сервер.
guide.answer.writing: Следите за обеими сторонами или нажмите «Остановить черновик».
guide.answer.offline: У Алисы нет сети. Подключите её, пока страница не прекратила попытки, или потом повторите запрос.
guide.answer.was-offline: "У Алисы не было сети, и её запрос пропал. Теперь сеть есть: запросите черновик снова."
guide.answer.refused: Черновик не начался. Посмотрите на статус на вкладке «Байты» и на настройку `draftClient`.
guide.answer.repeating: Выберите для `onDone` значение `close` и нажмите «Повторить опыт».
guide.answer.garbled: Найдите причину на вкладке «Байты». Измените `tokenFormat` или `draftParser` либо выберите `production` и повторите опыт.
guide.answer.cut-short: Выберите для `draftEnd` значение `done-event` и нажмите «Повторить опыт».
guide.answer.paid-twice: Выберите для `onCut` значение `resume`, включите `draftIds` и нажмите «Повторить опыт».
guide.answer.wasted: Выберите для `onStop` значение `cancel` и нажмите «Повторить опыт».
guide.answer.stopped: Работа на сервере тоже прекратилась. Теперь оборвите черновик и посмотрите, уцелеет ли он.
guide.answer.incomplete: Страница сказала Алисе правду. Запросит ли она остаток после обрыва, решает настройка `onCut`.
guide.answer.failed: Ассистент дал сбой, и страница сказала Алисе правду. Продолжения нет, поэтому запросите черновик снова.
guide.answer.whole: "Теперь сломайте: разрежьте кадры, оборвите черновик или вызовите сбой, а затем повторите запрос."
