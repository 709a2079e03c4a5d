# Words of the lab's own panels, which no lesson introduces. A verdict's badge opens the term of the same id.

- id: in-sync
  en:
    term: In sync
    forms: [in sync]
    means: The page shows the same data as the server has.
  ru:
    term: Данные верны
    forms: []
    means: На странице те же данные, что и на сервере.

- id: catching-up
  en:
    term: Catching up
    forms: []
    means: The page is behind the server, but news or a warning may still reach it, now or when it reconnects.
  ru:
    term: Данные в пути
    forms: [данные в пути]
    means: Страница отстаёт от сервера, но новости или предупреждение ещё могут до неё дойти, сейчас или после переподключения.

- id: told
  en:
    term: Behind, and told
    forms: ["behind, and told"]
    means: The page shows older data than the server has, and it has been warned of that.
  ru:
    term: Данные устарели, и это видно
    forms: ["устарели, и это видно"]
    means: На странице более старые данные, чем на сервере, но её об этом предупредили.

- id: leaked
  en:
    term: Leaked
    forms: []
    means: The page has received a notification that it had no right to.
  ru:
    term: Утечка данных
    forms: []
    means: Страница получила уведомление, на которое у неё не было прав.

- id: audit
  en:
    term: audit
    forms: [audit]
    means: The part of the lab that compares each page with the server, and reports any difference.
  ru:
    term: аудит
    forms: [аудит*]
    means: Часть лаборатории, которая сверяет каждую страницу с сервером и сообщает о расхождениях.

- id: injected
  en:
    term: injected
    forms: [injected]
    means: Written into the stream by a button of the lab, exactly as it was given.
  ru:
    term: вставлено
    forms: [вставлено, вставка]
    means: Записано в поток кнопкой лаборатории, в точности как было задано.

- id: message-id
  en:
    term: messageId
    forms: [messageId]
    means: The id of the message that a notification is about. It is not the id of the event.
  ru:
    term: messageId
    forms: [messageId]
    means: Id сообщения, о котором говорит уведомление. Это не id самого события.

- id: curl
  en:
    term: curl
    forms: [curl]
    means: A command-line program that makes an HTTP request and prints the response, so you can watch a stream in a terminal.
  ru:
    term: curl
    forms: [curl]
    means: Консольная программа, которая делает HTTP-запрос и печатает ответ. С ней поток можно смотреть в терминале.

- id: queue
  en:
    term: queue
    forms: [queue, queues]
    means: The frames that the server has for one stream and has not sent yet.
  ru:
    term: очередь
    forms: [очередь, очереди, очередях]
    means: Кадры, которые сервер приготовил для одного потока, но ещё не отправил.

- id: publish
  en:
    term: publish
    forms: [publish, publishes, published]
    means: To give a new event its id, and send it to the open streams.
  ru:
    term: опубликовать
    forms: [опубликов*, публику*]
    means: Дать новому событию id и разослать его по открытым потокам.
