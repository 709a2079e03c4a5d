# The terms that the section "resources" introduces. docs/authoring.md describes the format.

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
    means: Memory that holds bytes for a while, such as those that wait to be sent on.
  ru:
    term: буфер
    forms: [буфер*, буфериз*, буферизац*, буферизов*]
    means: Память, в которой временно лежат байты, например в ожидании отправки.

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
