# The course's terms, in the order in which its lessons introduce them. docs/authoring.md describes the format.

- id: sse
  lesson: open-response
  en:
    term: SSE
    forms: [SSE, Server-Sent Events]
    means: "Server-Sent Events: a way for a server to send events to a page, in one HTTP response that stays open."
  ru:
    term: SSE
    forms: [SSE, Server-Sent Events]
    means: Server-Sent Events — способ отправлять события с сервера на страницу в одном HTTP-ответе, который остаётся открытым.

- id: eventsource
  lesson: open-response
  en:
    term: EventSource
    forms: [EventSource]
    means: The browser's built-in object that opens a stream and hands its events to your listeners.
  ru:
    term: EventSource
    forms: [EventSource]
    means: Встроенный объект браузера, который открывает поток и передаёт его события вашим обработчикам.

- id: stream
  lesson: open-response
  en:
    term: stream
    forms: [stream, streams]
    means: An HTTP response that stays open, so that the server can keep writing events into it.
  ru:
    term: поток
    forms: [поток, потока, потоку, потоком, потоке, потоки, потоков, потокам, потоками]
    means: HTTP-ответ, который остаётся открытым, чтобы сервер мог дописывать в него события.

- id: polling
  lesson: open-response
  en:
    term: polling
    forms: [polling]
    means: Asking the server for news again and again, with a new request each time.
  ru:
    term: опрос
    forms: [опрос*]
    means: Способ узнавать новости, при котором страница раз за разом отправляет серверу новый запрос.

- id: websocket
  lesson: open-response
  en:
    term: WebSocket
    forms: [WebSocket, WebSockets]
    means: A lasting connection over which the page and the server can both send messages at any time.
  ru:
    term: WebSocket
    forms: [WebSocket]
    means: Постоянное соединение, по которому и страница, и сервер могут отправлять данные в любой момент.

- id: ticket
  lesson: open-response
  en:
    term: ticket
    forms: [ticket, tickets]
    means: One customer's question to the support desk, with the replies to it.
  ru:
    term: обращение
    forms: [обращени*]
    means: Вопрос клиента в службу поддержки вместе с перепиской по нему.

- id: notification
  lesson: open-response
  en:
    term: notification
    forms: [notification, notifications]
    means: The event by which the server tells a page that a ticket has a new message.
  ru:
    term: уведомление
    forms: [уведомлени*]
    means: Событие, которым сервер сообщает странице, что в обращении появилось новое сообщение.

- id: frame
  lesson: open-response
  en:
    term: frame
    forms: [frame, frames]
    means: The block of lines that carries one event in a stream.
  ru:
    term: кадр
    forms: [кадр*]
    means: Блок строк, которым в потоке записано одно событие.

- id: flush
  lesson: open-response
  en:
    term: flush
    forms: [flush, flushes, flushed]
    means: To make the server send what has been written now, without waiting for more.
  ru:
    term: flush
    forms: [flush]
    means: Команда серверу отправить записанное сразу, не дожидаясь продолжения.

- id: dispatch
  lesson: blank-line
  en:
    term: dispatch
    forms: [dispatch, dispatches, dispatched]
    means: The browser dispatches an event when it calls the page's listeners with it.
  ru:
    term: передать событие
    forms: [переда* событие]
    means: Браузер передаёт событие странице, когда вызывает её обработчики этого события.

- id: room
  lesson: reference-not-content
  en:
    term: room
    forms: [room, rooms, roomId]
    means: The chat of one ticket, which holds its messages and is open only to those with a right to it.
  ru:
    term: комната
    forms: [комнат*, roomId]
    means: Чат одного обращения, в котором хранятся его сообщения и куда пускают только тех, у кого есть права.

- id: reread
  lesson: reference-not-content
  en:
    term: reread
    forms: [reread, rereads, rereading]
    means: An ordinary `fetch` by which the page gets the current state of a ticket, or of its whole list.
  ru:
    term: перечитать
    forms: [перечит*, перечитыва*]
    means: Заново запросить у сервера обращение или весь список обычным вызовом `fetch`.

- id: strip
  lesson: reference-not-content
  en:
    term: strip
    forms: [strip]
    means: The lab's rows of numbered boxes, which show what became of each notification.
  ru:
    term: лента
    forms: [лента, ленты, ленте, ленту, лентой]
    means: Ряды пронумерованных клеток, по которым в лаборатории видно, что стало с каждым уведомлением.

- id: verdict
  lesson: reference-not-content
  en:
    term: verdict
    forms: [verdict, verdicts, audit]
    means: What the lab finds when it compares a page with the server, which a real user never sees.
  ru:
    term: вердикт
    forms: [вердикт*, аудит]
    means: Итог сверки страницы с сервером, который виден в лаборатории, но не настоящему пользователю.

- id: missed
  lesson: reference-not-content
  en:
    term: missed
    forms: [missed]
    means: A notification is missed when it has not reached the page and never will.
  ru:
    term: потеряно
    forms: [потеряно]
    means: Уведомление потеряно, если оно не дошло до страницы и уже не дойдёт.

- id: stale
  lesson: reference-not-content
  en:
    term: stale
    forms: [stale]
    means: A page is stale when it shows older data than the server has, and nothing has warned it.
  ru:
    term: устарели незаметно
    forms: [устарели незаметно]
    means: На странице более старые данные, чем на сервере, и её об этом никто не предупредил.

- id: seq
  lesson: two-counters
  en:
    term: seq
    forms: [seq]
    means: A message's number within its own ticket, which has nothing to do with event ids.
  ru:
    term: seq
    forms: [seq]
    means: Номер сообщения внутри его обращения, никак не связанный с id событий.

- id: reader
  lesson: two-counters
  en:
    term: reader
    forms: [reader, readers]
    means: Someone whose page receives a stream; in this lab, Alice or Boris.
  ru:
    term: получатель
    forms: [получател*]
    means: Тот, чья страница принимает поток; в лаборатории это Алиса или Борис.

- id: acknowledgement
  lesson: one-way
  en:
    term: acknowledgement
    forms: [acknowledgement, acknowledgements, acknowledged]
    means: The server's answer that it has received and stored a message.
  ru:
    term: подтверждение
    forms: [подтверждени*]
    means: Ответ сервера о том, что он получил и сохранил сообщение.

- id: tcp
  lesson: one-way
  en:
    term: TCP
    forms: [TCP]
    means: The network protocol that delivers a connection's bytes in order, without gaps or repeats.
  ru:
    term: TCP
    forms: [TCP]
    means: Протокол, который доставляет байты соединения по порядку, без пропусков и повторов.

- id: idempotency-key
  lesson: one-way
  en:
    term: idempotency key
    forms: [idempotency key]
    means: A label that stays the same on every try to send a message, so that the server can recognise a repeat.
  ru:
    term: ключ идемпотентности
    forms: [ключ* идемпотентности]
    means: Метка, одинаковая во всех попытках отправить сообщение, по которой сервер распознаёт повтор.

- id: cursor
  lesson: reconnect
  en:
    term: cursor
    forms: [cursor, cursors]
    means: The id of the last event that the browser got, which it sends back in `Last-Event-ID` when it reconnects.
  ru:
    term: курсор
    forms: [курсор*]
    means: Id последнего полученного события, который браузер при переподключении отправляет в `Last-Event-ID`.

- id: last-event-id
  lesson: reconnect
  en:
    term: Last-Event-ID
    forms: [Last-Event-ID]
    means: The request header in which a reconnecting browser sends the id of the last event that it got.
  ru:
    term: Last-Event-ID
    forms: [Last-Event-ID]
    means: Заголовок запроса, в котором браузер при переподключении передаёт id последнего полученного события.

- id: journal
  lesson: reconnect
  en:
    term: journal
    forms: [journal, journals]
    means: The server's list of recent events, kept so that it can send them again.
  ru:
    term: журнал
    forms: [журнал*]
    means: Список недавних событий, которые сервер хранит, чтобы отправить их ещё раз.

- id: replay
  lesson: reconnect
  en:
    term: replay
    forms: [replay, replays, replayed]
    means: What the server does after a reconnect, when it sends the events that came after the cursor.
  ru:
    term: повторная выдача
    forms: [повторн* выдач*, выда* повторно, повторно выда*]
    means: Отправка после переподключения тех событий, которые появились позже курсора.

- id: retry-field
  lesson: reconnect
  en:
    term: "retry:"
    forms: ["retry:", retry field]
    means: A line in a stream that tells the browser how many milliseconds to wait before it reconnects.
  ru:
    term: "retry:"
    forms: ["retry:", поле retry]
    means: Строка в потоке, которая задаёт, сколько миллисекунд браузер ждёт перед переподключением.

- id: ready-state
  lesson: reconnect
  en:
    term: readyState
    forms: [readyState]
    means: "The state of an `EventSource`: `CONNECTING` while it tries, `OPEN`, or `CLOSED` once it has stopped for good."
  ru:
    term: readyState
    forms: [readyState]
    means: "Состояние `EventSource`: `CONNECTING`, пока он подключается, `OPEN` или `CLOSED`, когда попытки прекращены."

- id: window
  lesson: window
  en:
    term: window
    forms: [window]
    means: The latest events, which the journal still keeps and can replay.
  ru:
    term: окно
    forms: [окно, окна, окне, окном, окну]
    means: Последние события, которые журнал ещё хранит и может выдать повторно.

- id: evict
  lesson: window
  en:
    term: evict
    forms: [evict, evicts, evicted]
    means: To remove the oldest events from the journal, to make space for new ones.
  ru:
    term: вытеснить
    forms: [вытесн*, вытесня*]
    means: Удалить из журнала самые старые события, чтобы освободить место для новых.

- id: resync
  lesson: window
  en:
    term: resync
    forms: [resync, resyncs]
    means: An event of our own, by which the server says that it cannot replay what the page lacks.
  ru:
    term: resync
    forms: [resync]
    means: Наше собственное событие, которым сервер сообщает, что не может выдать пропущенное.

- id: burst
  lesson: window
  en:
    term: burst
    forms: [burst, bursts]
    means: Many events that are sent at almost the same moment.
  ru:
    term: шквал
    forms: [шквал*]
    means: Много событий, отправленных почти одновременно.

- id: broker
  lesson: restart
  en:
    term: broker
    forms: [broker, brokers]
    means: The part of the server that numbers events and hands each to the open streams.
  ru:
    term: брокер
    forms: [брокер*]
    means: Часть сервера, которая нумерует события и раздаёт их открытым потокам.

- id: epoch
  lesson: restart
  en:
    term: epoch
    forms: [epoch, epochs]
    means: A random label for one run of the server, which goes into each event id.
  ru:
    term: эпоха
    forms: [эпох*]
    means: Случайная метка одного запуска сервера, которая входит в id каждого события.

- id: keepalive
  lesson: noisy-neighbour
  en:
    term: keepalive
    forms: [keepalive, keepalives, heartbeat, heartbeats]
    means: A few bytes that the server writes into a stream at regular intervals, as a sign of life.
  ru:
    term: keepalive
    forms: [keepalive, heartbeat]
    means: Несколько байтов, которые сервер регулярно пишет в поток в знак того, что соединение живо.

- id: comment
  lesson: noisy-neighbour
  en:
    term: comment
    forms: [comment, comments]
    means: A line of a stream that begins with a colon, and that the browser never shows to the page's code.
  ru:
    term: комментарий
    forms: [комментари*]
    means: Строка потока, которая начинается с двоеточия и которую браузер не показывает коду страницы.

- id: deploy
  lesson: noisy-neighbour
  en:
    term: deploy
    forms: [deploy, deploys]
    means: Putting a new version of a server into service, which usually restarts it.
  ru:
    term: выкладка
    forms: [выкладк*]
    means: Установка новой версии сервера, при которой он обычно перезапускается.

- id: race
  lesson: snapshot-race
  en:
    term: race
    forms: [race, races, race condition, race conditions]
    means: A situation whose result depends on which of two things happens to finish first.
  ru:
    term: гонка
    forms: [гонка, гонки, гонку, гонке, гонок]
    means: Ситуация, исход которой зависит от того, какое из двух действий завершится раньше.

- id: durable
  lesson: durable
  en:
    term: durable
    forms: [durable]
    means: Kept outside the server's process, so that it survives a restart.
  ru:
    term: постоянный журнал
    forms: [постоянн* журнал*, журнал постоянный]
    means: Журнал, который хранится вне процесса сервера и поэтому переживает перезапуск.

- id: jetstream
  lesson: durable
  en:
    term: NATS JetStream
    forms: [NATS JetStream, NATS, JetStream]
    means: A separate program that stores messages in order and numbers them, which the lab uses as its durable journal.
  ru:
    term: NATS JetStream
    forms: [NATS JetStream, NATS, JetStream]
    means: Отдельная программа, которая хранит и нумерует записи по порядку и служит лаборатории постоянным журналом.

- id: node
  lesson: two-servers
  en:
    term: node
    forms: [node, nodes]
    means: One of several running copies of the same server.
  ru:
    term: узел
    forms: [узел, узл*]
    means: Одна из нескольких запущенных копий одного и того же сервера.

- id: load-balancer
  lesson: two-servers
  en:
    term: load balancer
    forms: [load balancer, balancer]
    means: A server that receives all requests and shares them out among the nodes.
  ru:
    term: балансировщик
    forms: [балансировщик*]
    means: Сервер, который принимает все запросы и распределяет их между узлами.

- id: subscriber
  lesson: two-servers
  en:
    term: subscriber
    forms: [subscriber, subscribers]
    means: The server's record of one open stream, to which it sends new events.
  ru:
    term: подписчик
    forms: [подписчик*]
    means: Запись на сервере об одном открытом потоке, в который нужно отправлять новые события.

- id: pub-sub
  lesson: two-servers
  en:
    term: publish/subscribe
    forms: [publish/subscribe, pub/sub]
    means: A service that passes each message to whoever is listening at that moment, and keeps no history.
  ru:
    term: pub/sub
    forms: [pub/sub]
    means: Служба, которая передаёт каждую запись всем, кто слушает её в этот момент, и не хранит историю.

- id: leak
  lesson: rooms
  en:
    term: leak
    forms: [leak, leaks, leaked]
    means: A notification that reaches someone who has no right to it.
  ru:
    term: утечка
    forms: [утечк*]
    means: Уведомление, которое дошло до того, у кого нет на него прав.

- id: session
  lesson: rooms
  en:
    term: session
    forms: [session, sessions]
    means: The server's record that a user has signed in, which the browser names in a cookie with each request.
  ru:
    term: сессия
    forms: [сесси*]
    means: Запись на сервере о том, что пользователь вошёл, на которую браузер ссылается через cookie в каждом запросе.

- id: token
  lesson: rooms
  en:
    term: token
    forms: [token, tokens]
    means: A secret string that proves to the server who is asking.
  ru:
    term: токен
    forms: [токен*]
    means: Секретная строка, по которой сервер узнаёт, кто к нему обращается.

- id: origin
  lesson: rooms
  en:
    term: origin
    forms: [origin]
    means: The scheme, host and port of an address, such as `https://example.com`.
  ru:
    term: источник (origin)
    forms: [origin]
    means: Схема, хост и порт адреса, например `https://example.com`.

- id: link
  lesson: slow-reader
  en:
    term: link
    forms: [link, links]
    means: The network between the server and one reader, which the lab can slow down or break.
  ru:
    term: канал
    forms: [канал*]
    means: Сеть между сервером и одним получателем, которую лаборатория умеет замедлять и обрывать.

- id: throttle
  lesson: slow-reader
  en:
    term: throttle
    forms: [throttle, throttles, throttled]
    means: To limit how many bytes a second a link carries.
  ru:
    term: замедлить канал
    forms: [замедл* канал*]
    means: Ограничить число байтов, которые канал пропускает за секунду.

- id: backpressure
  lesson: slow-reader
  en:
    term: backpressure
    forms: [backpressure]
    means: The signal to a sender that the other side is not taking data as fast as it is written.
  ru:
    term: backpressure
    forms: [backpressure]
    means: Сигнал отправителю о том, что другая сторона не успевает принимать данные.

- id: socket
  lesson: slow-reader
  en:
    term: socket
    forms: [socket, sockets]
    means: A program's end of a network connection, into which it writes bytes.
  ru:
    term: сокет
    forms: [сокет*]
    means: Конец сетевого соединения, в который программа записывает байты.

- id: buffer
  lesson: slow-reader
  en:
    term: buffer
    forms: [buffer, buffers, buffering]
    means: Memory in which bytes wait until they can be sent on.
  ru:
    term: буфер
    forms: [буфер*, буфериз*, буферизац*, буферизов*]
    means: Память, в которой байты ждут отправки.

- id: kib
  lesson: slow-reader
  en:
    term: KiB
    forms: [KiB]
    means: A kibibyte, which is 1,024 bytes.
  ru:
    term: КиБ
    forms: [КиБ]
    means: Кибибайт, то есть 1024 байта.

- id: nodejs
  lesson: slow-reader
  en:
    term: Node.js
    forms: [Node.js]
    means: The program that runs JavaScript on a server.
  ru:
    term: Node.js
    forms: [Node.js]
    means: Среда, в которой JavaScript выполняется на сервере.

- id: proxy
  lesson: keepalive
  en:
    term: proxy
    forms: [proxy, proxies]
    means: A server that stands between the browser and your server, and passes requests and responses on.
  ru:
    term: прокси
    forms: [прокси]
    means: Сервер, который стоит между браузером и вашим сервером и передаёт дальше запросы и ответы.

- id: idle-timeout
  lesson: keepalive
  en:
    term: idle timeout
    forms: [idle timeout, idle timeouts]
    means: How long a proxy lets a response go without a single byte.
  ru:
    term: таймаут простоя
    forms: [таймаут* простоя]
    means: Время, в течение которого прокси готов ждать следующего байта ответа.

- id: nginx
  lesson: keepalive
  en:
    term: nginx
    forms: [nginx]
    means: A popular web server that is often used as a proxy.
  ru:
    term: nginx
    forms: [nginx]
    means: Популярный веб-сервер, который часто используют как прокси.

- id: cdn
  lesson: buffering
  en:
    term: CDN
    forms: [CDN]
    means: "A content delivery network: proxies around the world that serve a site from close to its users."
  ru:
    term: CDN
    forms: [CDN]
    means: Сеть доставки контента, то есть прокси по всему миру, которые отдают сайт с ближайшей к пользователю точки.

- id: blackhole
  lesson: half-open
  en:
    term: blackhole
    forms: [blackhole, blackholes, blackholed]
    means: A fault in which a connection loses every byte without being closed.
  ru:
    term: заглушённый поток
    forms: [заглуш*, заглушённ*]
    means: Поток, в котором пропадают все байты, хотя соединение никто не закрывал.

- id: watchdog
  lesson: half-open
  en:
    term: watchdog
    forms: [watchdog]
    means: A timer in the page that replaces the stream when no event has come for too long.
  ru:
    term: сторожевой таймер
    forms: [сторожев* таймер*]
    means: Таймер на странице, который открывает поток заново, если событий слишком долго нет.

- id: gateway
  lesson: gives-up
  en:
    term: gateway
    forms: [gateway]
    means: A proxy in front of your server, which answers with a status such as `502` when it cannot reach the server.
  ru:
    term: шлюз
    forms: [шлюз*]
    means: Прокси перед вашим сервером, который возвращает статус вроде `502`, когда сервер недоступен.

- id: backoff
  lesson: gives-up
  en:
    term: backoff
    forms: [backoff, back off]
    means: Waiting longer after each failed attempt before making the next.
  ru:
    term: растущая пауза
    forms: [растущ* пауз*]
    means: Пауза перед новой попыткой, которая увеличивается после каждой неудачи.

- id: tls
  lesson: six-connections
  en:
    term: TLS
    forms: [TLS]
    means: The encryption that turns HTTP into HTTPS.
  ru:
    term: TLS
    forms: [TLS]
    means: Шифрование, которое превращает HTTP в HTTPS.
