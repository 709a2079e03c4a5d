# The terms that the section "stream" introduces. docs/authoring.md describes the format.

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
    forms: [verdict, verdicts]
    means: What the lab finds when it compares a page with the server, which a real user never sees.
  ru:
    term: вердикт
    forms: [вердикт*]
    means: Итог сверки страницы с сервером, который виден в лаборатории, но не настоящему пользователю.

- id: missed
  lesson: reference-not-content
  en:
    term: missed
    forms: [missed]
    means: A notification counts as missed when it will never reach the page, and the server has not warned the page of that.
  ru:
    term: потеряно
    forms: [потеряно]
    means: Уведомление потеряно, если оно уже не дойдёт до страницы, а сервер её об этом не предупредил.

- id: stale
  lesson: reference-not-content
  en:
    term: stale
    forms: [stale, "stale, and not told"]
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
    forms: [idempotency key, Idempotency-Key]
    means: A label that stays the same on every try to send a message, so that the server can recognise a repeat.
  ru:
    term: ключ идемпотентности
    forms: [ключ* идемпотентности]
    means: Метка, одинаковая во всех попытках отправить сообщение, по которой сервер распознаёт повтор.
