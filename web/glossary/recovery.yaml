# The terms that the section "recovery" introduces. docs/authoring.md describes the format.

- id: cursor
  lesson: reconnect
  en:
    term: cursor
    forms: [cursor, cursors]
    means: The id of the last event that the browser got, which it sends back in `Last-Event-ID` when it reconnects; an event named `cursor` brings nothing but a new id.
  ru:
    term: курсор
    forms: [курсор*, cursor]
    means: Id последнего полученного события, который браузер при переподключении отправляет в `Last-Event-ID`; событие с именем `cursor` приносит только новый id.

- id: last-event-id
  lesson: reconnect
  en:
    term: Last-Event-ID
    forms: [Last-Event-ID, lastEventId]
    means: The request header in which a reconnecting browser sends the id of the last event that it got; a script reads that id as `event.lastEventId`.
  ru:
    term: Last-Event-ID
    forms: [Last-Event-ID, lastEventId]
    means: Заголовок запроса, в котором браузер при переподключении передаёт id последнего полученного события; скрипту этот id доступен как `event.lastEventId`.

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
    forms: ["retry:", retry field, retryMs]
    means: A line in a stream that tells the browser how many milliseconds to wait before it reconnects.
  ru:
    term: "retry:"
    forms: ["retry:", поле retry, retryMs]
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
    means: A random label for one run of the server, which the server can put into each event id.
  ru:
    term: эпоха
    forms: [эпох*]
    means: Случайная метка одного запуска сервера, которую он может добавлять в id каждого события.

- id: keepalive
  lesson: noisy-neighbour
  en:
    term: keepalive (heartbeat)
    forms: [keepalive, keepalives, heartbeat, heartbeats]
    means: A few bytes that the server writes into a stream at regular intervals, as a sign of life.
  ru:
    term: keepalive (heartbeat)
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
    means: A server that receives all requests and shares them out among several copies of your server.
  ru:
    term: балансировщик
    forms: [балансировщик*]
    means: Сервер, который принимает все запросы и распределяет их между несколькими копиями вашего сервера.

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
