# Words of the example code and of HTTP headers, which no lesson introduces.

- id: audience
  en:
    term: audience
    forms: [audience]
    means: Who may see an event. Here it is those with a right to its ticket.
  ru:
    term: audience
    forms: [audience]
    means: Те, кому можно показать событие. Здесь это все, у кого есть права на его обращение.

- id: cookie
  en:
    term: cookie
    forms: [cookie, cookies]
    means: A small value that the browser stores for a site, and sends with each request to it.
  ru:
    term: cookie
    forms: [cookie]
    means: Небольшое значение, которое браузер хранит для сайта и отправляет с каждым запросом к нему.

- id: x-accel-buffering
  en:
    term: X-Accel-Buffering
    forms: [X-Accel-Buffering]
    means: A response header whose value `no` tells nginx to pass each write on at once, and not to collect them first.
  ru:
    term: X-Accel-Buffering
    forms: [X-Accel-Buffering]
    means: Заголовок ответа. Значение `no` велит nginx передавать каждую запись дальше сразу, а не накапливать их.

- id: no-transform
  en:
    term: no-transform
    forms: [no-transform]
    means: A value of the `Cache-Control` header that asks whatever passes the response on not to compress or change it.
  ru:
    term: no-transform
    forms: [no-transform]
    means: Значение заголовка `Cache-Control`, которое просит посредников не сжимать и не менять ответ.

- id: express
  en:
    term: Express
    forms: [Express]
    means: A popular library for writing web servers in Node.js.
  ru:
    term: Express
    forms: [Express]
    means: Популярная библиотека для веб-серверов на Node.js.

- id: uuid
  en:
    term: UUID
    forms: [UUID]
    means: A random identifier that is long enough never to repeat in practice.
  ru:
    term: UUID
    forms: [UUID]
    means: Случайный идентификатор, настолько длинный, что на практике он не повторяется.

- id: jitter
  en:
    term: jitter
    forms: [jitter]
    means: A random part that is added to a wait, so that clients who were cut off together do not all return together.
  ru:
    term: случайный разброс (jitter)
    forms: [jitter, разброс*, джиттер*]
    means: Случайная добавка к паузе, благодаря которой клиенты, отключённые одновременно, возвращаются в разное время.
