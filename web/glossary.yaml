# The course's terms, in the order in which its lessons introduce them. docs/authoring.md describes the format.

- id: seq
  lesson: two-counters
  en:
    term: seq
    forms: [seq]
    means: A ticket's own count of its messages, which has nothing to do with event ids.
  ru:
    term: seq
    forms: [seq]
    means: Собственный счётчик сообщений в обращении, никак не связанный с id событий.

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

- id: replay
  lesson: reconnect
  en:
    term: replay
    forms: [replay, replays, replayed]
    means: The server's sending again, after a reconnect, the events that came after the cursor.
  ru:
    term: повторная выдача
    forms: [повторн* выдач*]
    means: Отправка после переподключения тех событий, которые появились позже курсора.

- id: journal
  lesson: reconnect
  en:
    term: journal
    forms: [journal]
    means: The server's list of recent events, from which it replays.
  ru:
    term: журнал
    forms: [журнал*]
    means: Список недавних событий на сервере, из которого идёт повторная выдача.

- id: missed
  lesson: reconnect
  en:
    term: missed
    forms: [missed]
    means: A notification is missed when it has not reached the page and never will.
  ru:
    term: потеряно
    forms: [потеряно]
    means: Уведомление потеряно, если оно не дошло до страницы и уже не дойдёт.

- id: window
  lesson: window
  en:
    term: window
    forms: [window]
    means: How many of the latest events the journal keeps.
  ru:
    term: окно
    forms: [окно, окна, окне, окном, окну]
    means: Сколько последних событий хранит журнал.

- id: resync
  lesson: window
  en:
    term: resync
    forms: [resync, resyncs]
    means: An event by which the server says that it cannot replay what the page has missed, so the page should load its data again.
  ru:
    term: resync
    forms: [resync]
    means: Событие, которым сервер сообщает, что повторная выдача невозможна и данные нужно загрузить заново.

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
    means: A name for one run of the server, put into each event id so that an id from an earlier run can be recognised.
  ru:
    term: эпоха
    forms: [эпох*]
    means: Имя одного запуска сервера, которое входит в id события и позволяет распознать id из прошлого запуска.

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

- id: buffer
  lesson: slow-reader
  en:
    term: buffer
    forms: [buffer, buffers]
    means: Memory in which bytes wait until they can be sent on.
  ru:
    term: буфер
    forms: [буфер*]
    means: Память, в которой байты ждут отправки.

- id: keepalive
  lesson: keepalive
  en:
    term: keepalive
    forms: [keepalive, keepalives]
    means: A few bytes that the server writes into a quiet stream now and then, so that it does not look dead.
  ru:
    term: keepalive
    forms: [keepalive]
    means: Несколько байтов, которые сервер время от времени пишет в молчащий поток, чтобы тот не казался мёртвым.
