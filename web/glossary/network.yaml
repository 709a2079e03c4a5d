# The terms that the section "network" introduces. docs/authoring.md describes the format.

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
