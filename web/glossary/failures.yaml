# The terms that the lessons on compression, duplicates and storms introduce. docs/authoring.md describes the format.

- id: at-least-once
  lesson: duplicates
  en:
    term: at-least-once delivery
    forms: [at-least-once delivery]
    means: A promise that each event arrives, with no promise that it arrives only once.
  ru:
    term: доставка «хотя бы один раз»
    forms: [хотя бы один раз]
    means: Гарантия, что каждое событие дойдёт, но без гарантии, что оно дойдёт только один раз.

- id: gzip
  lesson: compression
  en:
    term: gzip
    forms: [gzip, gzips, gzipped]
    means: The usual way to compress a response, which a client asks for with the header `Accept-Encoding`.
  ru:
    term: gzip
    forms: [gzip]
    means: Самый распространённый способ сжать ответ, который клиент запрашивает заголовком `Accept-Encoding`.

- id: compressor
  lesson: compression
  en:
    term: compressor
    forms: [compressor, compressors]
    means: The code that collects a response's text and packs it into fewer bytes.
  ru:
    term: компрессор
    forms: [компрессор*]
    means: Код, который накапливает текст ответа и упаковывает его в меньшее число байтов.

- id: middleware
  lesson: compression
  en:
    term: middleware
    forms: [middleware]
    means: Code in a server that every request and response passes through, around the code that answers it.
  ru:
    term: middleware
    forms: [middleware]
    means: Код на сервере, через который проходят все запросы и ответы по пути к обработчику и обратно.

- id: crowd
  lesson: storm
  en:
    term: crowd
    forms: [crowd]
    means: Hundreds of other pages, which the lab plays inside the server as real subscribers of your broker.
  ru:
    term: толпа
    forms: [толп*]
    means: Сотни других страниц, которые лаборатория изображает внутри сервера как настоящих подписчиков вашего брокера.

- id: storm
  lesson: storm
  en:
    term: reconnect storm
    forms: [reconnect storm, thundering herd]
    means: Many clients that lost their streams together, and so all try to connect at the same moments.
  ru:
    term: шторм переподключений
    forms: [шторм* переподключений, thundering herd]
    means: Множество клиентов, которые потеряли потоки одновременно и потому пытаются подключиться в одни и те же моменты.
