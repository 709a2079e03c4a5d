time.label: Время
time.back: Шаг назад
time.forward: Шаг вперёд
time.pause: Остановить показ. Лаборатория продолжит работать
time.resume: Вернуться к текущему моменту
time.scrub: Показанный момент
time.live: Сейчас
time.following: Показ идёт в реальном времени.
time.position: Показ остановлен на {clock}, момент {n}.

run.again: Повторить опыт
run.hint: Сбросить лабораторию и повторить ваши действия с нынешними настройками.
run.stop: Остановить
run.progress: Шаг {step} из {of}
run.done: Прогон закончен.

compare.title: Один опыт, два прогона
compare.before: Было
compare.after: Стало
compare.same: настройки те же
compare.many: "{n} {n|настройка|настройки|настроек}"
compare.unfreed: "Неосвобождённых подписчиков: {n}"
compare.leaked: "утекло: {n}"
compare.missed: "потеряно: {n}"
compare.resyncs: "событий resync: {n}"
compare.replayed: "выдано повторно: {n}"
compare.back: "откатов данных: {n}"
compare.stored: "сохранено сообщений: {n}"
compare.reconnects: "переподключений: {n}"
compare.received: "получено сразу: {n}"

share.label: Поделиться
share.title: Поделиться опытом
share.link: Ссылка на опыт
share.steps: По этой ссылке откроется отдельная лаборатория с вашими настройками и повторит всё, что вы сделали после сброса, — {n} {n|действие|действия|действий}.
share.nothing: После сброса вы ещё ничего не делали, поэтому ссылка лишь откроет отдельную лабораторию с вашими настройками. Сломайте что-нибудь, и она повторит и это.
share.private: В ссылке записаны действия и текст, который вы в них вводили. Доступа к вашей лаборатории она не даёт.
share.starting: Лаборатория ещё не запущена, делиться пока нечем.
share.done: Опыт из ссылки воспроизведён.

pager.earlier: ↑ ещё {n} {n|строка|строки|строк} выше
pager.later: ↓ ещё {n} {n|строка|строки|строк} ниже

client.page: страница {whose}
client.tab: вкладка {whose}
client.outside: curl или другой клиент {whose}

ending.unknown: ответ завершается
ending.client-gone: клиент закрывает соединение
ending.restart: перезапуск обрывает поток
ending.reset: сброс обрывает поток
ending.drop: лаборатория завершает поток
ending.offline: сеть пропадает, и поток обрывается
ending.hold-over: задержанный запрос получает пустой ответ
ending.online: заглушённое соединение закрывается
ending.refuse: шлюз обрывает поток
ending.refused: запрос отклонён
ending.buffer-full: сервер завершает поток, потому что буфер полон
ending.hard-cap: очередь достигает предела лаборатории
ending.deadline: сервер больше не ждёт медленного получателя
ending.idle-timeout: прокси обрывает молчащий поток
ending.signed-out: выход из системы завершает поток
ending.lab-ended: лаборатория закрыта

subs.total.subscribers: Подписчиков
subs.total.leaked: Не удалено
subs.total.timers: Таймеров
subs.total.bytes: В очередях
subs.table: Что брокер хранит для каждого подписчика
subs.none: Сейчас у брокера нет подписчиков.
subs.more: И ещё {n}; в итогах они учтены.
subs.client: Подписчик
subs.state: Состояние
subs.queue: Очередь (буфер {buffer})
subs.timer: Таймер keepalive
subs.node: узел {n}
subs.empty: пусто
subs.frames: "{size}, {n} {n|кадр|кадра|кадров}"
subs.proxy: "{size} в прокси"
subs.timer.on: работает, сработал {n}×
subs.timer.off: нет
subs.state.open: успевает
subs.state.behind: отстаёт
subs.state.over: очередь больше буфера
subs.state.finishing: буфер полон, дочитывает
subs.state.blackholed: поток заглушён
subs.state.leaked: закрыт, но не удалён

wire.none: Поток ещё никто не запрашивал.
wire.pick: Поток
wire.latest: Последний поток {whose}
wire.option: "#{n} {client} · {clock} с · {state}"
wire.state.open: открыт
wire.state.pending: нет ответа
wire.state.ended: завершён
wire.head: Заголовки
wire.body: Байты
wire.hint: Наведите указатель на строку или выберите её клавишей Tab и стрелками, и здесь появится объяснение. Пунктиром отмечено начало каждой записи.
wire.write: "{clock} с · {size}"
wire.forgotten: Начало потока ({size}) уже не хранится.
wire.ended: "{clock} с: {why}."
wire.held: Ответа пока нет, потому что сеть пропала и запрос не дошёл до сервера.
wire.pending: Ответа пока нет.
wire.tab: Байты дополнительных вкладок не записываются.
wire.silent: Не пришло ещё ни байта.
wire.tag.swallowed: пропало
wire.tag.held: лежит в прокси
wire.tag.released: прокси отдал
wire.tag.injected: вставлено
wire.fate.swallowed: Сервер записал эти байты без ошибки, но поток заглушён, и клиент их не увидит.
wire.fate.held: Сервер записал эти байты, но прокси держит их, пока не заполнит буфер. Клиент их ещё не видел.
wire.means.comment.open: Firefox считает поток открытым, только когда началось тело, поэтому сервер шлёт эту строку сразу.
wire.means.comment.keepalive: Он не даёт прокси оборвать молчащий поток, но страница по нему не узнает, что поток жив.
wire.means.event.notification: Здесь оно значит, что обращение изменилось и его надо перечитать.
wire.means.event.resync: Так сервер признаёт, что с этого курсора повторная выдача невозможна.
wire.means.event.cursor: Здесь оно передаёт текущий id, чтобы курсор не устаревал, даже когда уведомлений нет.
wire.request: Это обычный GET, ответ на который не заканчивается. При переподключении URL остаётся тем же. Параметр `page` нужен только лаборатории, чтобы различать объекты `EventSource`.
wire.request.cursor: Новый `EventSource` не отправляет `Last-Event-ID`, поэтому страница передала курсор в URL, в параметре `lastEventId`.
wire.no-cursor: без Last-Event-ID
wire.no-cursor.why: У клиента нет id, с которого можно продолжить, поэтому придут только новые события. Всё, что было до запроса, повторно не выдаётся.
wire.status.open: Статус 200 и тип `text/event-stream` открывают поток. Если он потом закончится, браузер переподключится сам.
wire.status.empty: "Так лаборатория изображает обрыв связи: она придержала запрос и вернула пустой ответ 200. После него браузер повторяет попытку с тем же курсором."
wire.status.error: Любой статус, кроме 200, закрывает `EventSource` навсегда. Браузер больше не переподключится.
wire.status.link: Лаборатория изображает отказ шлюза. Любой статус, кроме 200, закрывает `EventSource` навсегда.
wire.status.sign-in: Получатель не вошёл в систему. Любой статус, кроме 200, закрывает `EventSource` навсегда, причём самого статуса скрипт не видит.
wire.status.limit: Запрос превысил одно из ограничений лаборатории. Любой статус, кроме 200, закрывает `EventSource` навсегда.
wire.more: Это заголовки того же обмена. Они вынесены вниз, потому что для потока не так важны.
wire.more.request: остальные заголовки запроса
wire.more.response: остальные заголовки ответа

header.other: Обычный заголовок HTTP. На Server-Sent Events он не влияет.
header.request.last-event-id: "Это курсор, то есть последний id, который получил клиент: `{value}`. Браузер сам добавляет его при переподключении, а сервер решает, что выдать повторно."
header.request.accept: "`EventSource` просит `text/event-stream`. Скрипт не может ни изменить этот заголовок, ни добавить свои."
header.request.cookie: Это сессия получателя, здесь её значение скрыто. `EventSource` не умеет отправлять `Authorization`, поэтому обычно используют cookie.
header.request.cache-control: Клиент просит кеши на пути не возвращать сохранённую копию.
header.request.pragma: "То же, что `Cache-Control: no-cache`, но для HTTP/1.0."
header.request.accept-encoding: Клиент готов принять сжатое тело. Компрессор задерживает кадры, если не сбрасывать его буфер после каждого.
header.request.connection: В HTTP/1.1 соединение остаётся открытым. Поток занимает его целиком, а у браузера их всего шесть на хост.
header.request.user-agent: Клиент называет себя. Браузеры по-разному выбирают паузу перед переподключением и в разных случаях прекращают попытки.
header.response.content-type: Тип должен быть `text/event-stream`, иначе браузер закроет `EventSource` навсегда. Тело всегда передаётся в UTF-8.
header.response.cache-control: Кеши не должны отдавать сохранённый поток, а `no-transform` просит прокси не сжимать его.
header.response.x-accel-buffering: Велит nginx сразу передавать каждую запись. По умолчанию он копит ответ в буфере.
wire.unheeded: "не сработал: noBuffer был выключен"
wire.unheeded.why: Поток открылся при включённом `noBuffer`, поэтому заголовок в нём есть. Прокси лаборатории следует текущей настройке и задерживал байты, пока она была выключена. Настоящий nginx подчинялся бы заголовку до конца ответа.
header.response.access-control-allow-origin: Разрешает читать поток страницам с другого origin, но без cookie.
header.response.x-content-type-options: Запрещает браузеру угадывать тип по содержимому.

curl.label: Команда curl
curl.title: Подписаться через curl от имени {whose}
curl.command: Команда curl
curl.text: Запустите команду в терминале и нажмите «Ответить». curl напечатает те же кадры и появится среди подписчиков.
curl.head: Как и этот запрос, он не передаёт курсор.
curl.cursor: Он передаёт тот же `Last-Event-ID`, что и этот запрос.
curl.note: Флаг `-N` отключает буферизацию в самом curl, а Ctrl+C завершает его. С этим cookie можно войти от имени {whose}, и только в эту лабораторию.

seq.label: Браузер {whose}, канал и сервер в порядке времени
seq.pick: Чьё соединение
seq.actor.browser: Браузер
seq.actor.link: Канал
seq.actor.server: Сервер
seq.browser-server: От браузера серверу
seq.browser-link: От браузера в канал
seq.server-browser: От сервера браузеру
seq.server-link: От сервера в канал
seq.link-server: Из канала серверу
seq.passed: запрос проходит
seq.link-browser: Из канала браузеру
seq.request: "`GET /events`, без курсора"
seq.request.cursor: "`GET /events` · `Last-Event-ID: {cursor}`"
seq.request.query: "`GET /events?lastEventId={cursor}`"
seq.response: "`200 text/event-stream`"
seq.response.empty: "`200` с пустым телом"
seq.response.error: "`{status}`: потока не будет"
seq.held: задерживает запрос
seq.notification: уведомление `{first}`
seq.notifications: уведомления `{first}` … `{last}`
seq.fate.swallowed: "пропало: {frames}"
seq.fate.held: "лежит в прокси: {frames}"
seq.decided.head: "курсора нет: отправит только новые события"
seq.decided.replay: "курсор в окне: повторно выдаёт {ids}"
seq.decided.current: "курсор принят: выдавать нечего"
seq.decided.too-old: "окно начинается с {first}, курсор отстал: resync"
seq.decided.ahead: "счётчик равен {seq}, курсор впереди: resync"
seq.decided.malformed: "курсор не похож на id: resync"
seq.decided.other-epoch: "курсор из другой эпохи: resync"
seq.decided.rights-changed: "права изменились: resync"
seq.decided.journal-failure: "сбой журнала: resync"
seq.skipped: "буфер полон: отбрасывает {ids}"
seq.finishing: "очередь полна: не принимает новых кадров"
seq.published: публикует {ids} в {room}
seq.restarted: перезапуск, счётчик равен {seq}
seq.source: "`new EventSource`"
seq.source.watchdog: "сторожевой таймер создаёт `new EventSource`"
seq.source.reopen: "выждав паузу, страница создаёт `new EventSource`"
seq.waiting: "`error`: ждёт переподключения…"
seq.waited: "`error`: ждёт {time} и переподключается"
seq.error: "`error`: соединения нет"
seq.gave-up: "`error`: закрыт навсегда, переподключения не будет"
seq.released: страница вызывает `close()`
seq.released.watchdog: "тишина затянулась: страница вызывает `close()`"
seq.released.flapping: "потоки сразу рвутся: страница вызывает `close()` и выжидает"
seq.reread: "`GET {path}`"
seq.reread.failed: "`GET {path}` не удался"
seq.reread.refused: "`GET {path}` получает `{status}`"
seq.reread.back: "`GET {path}`: старые данные затирают новые"
seq.reread.discarded: "`GET {path}`: старые данные не приняты"
seq.delayed: задерживает ответ на {time}

rule.comment: Строка с двоеточием в начале — это комментарий. Браузер её игнорирует, и скрипт её не видит.
rule.event: Даёт событию имя `{value}`. Его получит только обработчик, подписанный на это имя.
rule.event-empty: Пустое имя означает имя по умолчанию, `message`.
rule.data: Добавляет строку к данным события.
rule.data-empty: Добавляет к данным пустую строку. Этого достаточно, чтобы событие состоялось.
rule.id: На пустой строке курсор станет равен `{value}`. При переподключении браузер пришлёт его в `Last-Event-ID`.
rule.id-empty: Пустой id сбросит курсор на пустой строке. Переподключение пойдёт без `Last-Event-ID`.
rule.id-null: Браузер игнорирует эту строку, потому что в id есть символ NUL. Курсор остаётся прежним.
rule.retry: Теперь перед переподключением браузер ждёт {value} мс.
rule.retry-bad: Браузер игнорирует эту строку, потому что в `retry` должно быть число миллисекунд, записанное одними цифрами.
rule.unknown: Браузер игнорирует эту строку, потому что поля `{field}` не существует.
rule.unknown.near: Важен и регистр, и пробел перед именем или двоеточием.
rule.unknown.bom: BOM отбрасывается только в самом начале потока.
rule.unknown.other: Каждой строке данных нужен свой `data:`.
rule.dispatch: Пустая строка завершает кадр, и браузер передаёт странице событие `{type}`.
rule.no-data: Перед этой пустой строкой не было данных, поэтому события нет.
rule.unfinished: Перевода строки ещё не было, поэтому браузер её не прочитал.
rule.bom: BOM в начале потока отбрасывается.
rule.space: После двоеточия отбрасывается только один пробел, остальные входят в значение.
rule.slip.escaped-break: Здесь `\n` — это обратная косая черта и буква, а они строку не завершают.
rule.slip.run-on: Весь остаток строки входит в это значение, хотя и похож на другое поле.
rule.slip.spaced-name: Пробел рядом с именем входит в имя.
rule.utf8: Байты, недопустимые в UTF-8, заменяются на �.
rule.split: Строка пришла в нескольких записях, и это ничего не меняет.
rule.waiting: Она ещё ждёт пустой строки.
