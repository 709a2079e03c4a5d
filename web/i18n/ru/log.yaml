log.earlier: Показать более ранние строки
log.who.action: команда
log.who.lab: лаб.
log.who.server: сервер
log.who.link: канал
log.who.audit: аудит
log.snapshot.attach: обе страницы загружаются
log.snapshot.reset: всё начинается заново
log.snapshot.gap: страница не успела за лабораторией, поэтому получатели начинают заново

log.restarted: "перезапуск: счётчик {was} → {seq}, журнал пуст"
log.restarted.kept: "перезапуск: журнал постоянный, поэтому счётчик по-прежнему равен {seq}"
log.evicted: из окна вытеснены id {ids}
log.published: "{n} {n|уведомление|уведомления|уведомлений} о {room}, id {ids} (seq обращения равен {seq})"
log.published.nodes: узлы по очереди нумеруют уведомления о {room} (seq обращения равен {seq})
log.node: "узел {node}: {text}"
log.no-cursor: "(без Last-Event-ID)"
log.origin.tab: из дополнительной вкладки
log.origin.outside: от другого клиента
log.of-outside: "(другой клиент, не страница)"
log.held: у {whose} нет сети, и запрос остаётся без ответа
log.status: HTTP {status}
log.decided.head: "у {whose} нет курсора: придут только новые события, после id {seq}"
log.decided.replay: "курсор {cursor} в окне: сервер повторно выдаёт {to} id {ids}"
log.decided.nothing: "курсор {cursor} в окне: выдавать {to} нечего"
log.decided.too-old: "курсор {cursor} выпал из окна (оно начинается с id {first}): {who} получит resync"
log.decided.ahead: "курсор {cursor} впереди счётчика (тот дошёл до {seq}): {who} получит resync"
log.decided.malformed: "сервер не выдаёт таких id, как {cursor}: {who} получит resync"
log.decided.other-epoch: "курсор {cursor} не из эпохи {epoch}: {who} получит resync"
log.decided.rights-changed: "права за это время изменились: {who} получит resync"
log.decided.journal-failure: "журнал не удалось прочитать: {who} получит resync"
log.hidden: "(чужих уведомлений скрыто: {n})"
log.skipped: буфер {whose} полон, сервер отбрасывает id {ids}
log.finishing.buffer-full: "буфер {whose} полон: сервер отдаст накопленное и завершит ответ"
log.finishing.hard-cap: очередь {whose} достигла предела лаборатории, сервер завершает ответ
log.wrote.swallowed: "{n} {n|запись|записи|записей} для {whose} {n|пропала|пропали|пропали}"
log.wrote.held: прокси придержал {n} {n|запись|записи|записей} для {whose}
log.wrote.injected: "в поток {whose} записано: {text}"
log.wrote.keepalive: ": keepalive для {whose}; скрипт его не видит"
log.ended: "поток {whose} завершён: {why}"
log.closed: соединение {whose} закрыто
log.why.client-gone: его закрыл клиент
log.why.restart: сервер перезапущен
log.why.drop: его оборвала лаборатория
log.why.offline: пропала сеть
log.why.hold-over: ответа не было 20 с
log.why.online: он был заглушён
log.why.refuse: его оборвал шлюз
log.why.refused: запрос отклонён
log.why.reset: лаборатория сброшена
log.why.buffer-full: получатель не успевал читать
log.why.hard-cap: очередь достигла предела
log.why.deadline: получатель не дочитал накопленное вовремя
log.why.idle-timeout: прокси не дождался данных
log.why.signed-out: сессия завершена
log.why.lab-ended: лаборатория закрыта

log.source.start: new EventSource
log.source.watchdog: "new EventSource: сработал сторожевой таймер"
log.source.reopen: new EventSource после паузы
log.source.sign-in: new EventSource после входа
log.released.watchdog: "close(): поток молчал два периода keepalive"
log.released.flapping: "close(): потоки сразу обрываются, страница увеличивает паузу"
log.retrying: "error, readyState CONNECTING: браузер повторит попытку"
log.gave-up: "error, readyState CLOSED: браузер прекратил попытки"
log.events: "({n} {n|событие|события|событий})"
log.read.list: "{n} {n|обращение|обращения|обращений}"
log.read.ticket: seq {seq}
log.read.failed: ошибка
log.read.many: ({n} {n|запрос|запроса|запросов})
log.read.went-back: старые данные затёрли новые
log.read.discarded: данные старше тех, что на странице, и не приняты
log.delayed: ответ на запрос {whose} задержан на {time}
log.said: сообщение {whose} пришло по WebSocket чата {room} и сохранено с seq {seq}
log.said.duplicate: "ключ уже известен: сообщение {whose} уже есть в {room}, seq {seq}"
log.said.lost: канал теряет подтверждение
log.chat.again: подтверждение не пришло, и страница снова отправила сообщение в {room}
log.chat.ack: пришло подтверждение, seq {seq}
log.chat.refused: "отказ: {why}"

log.missed: страница {whose} потеряла id {ids}
log.verdict.in-sync: данные на странице {whose} снова верны
log.verdict.told: данные на странице {whose} устарели, и это видно
log.verdict.stale: данные на странице {whose} устарели незаметно
log.verdict.leaked: страница {whose} получила уведомление, на которое не имела права
wrong.behind: в {room} показано {page}, а на сервере {server}
wrong.absent: в списке нет {room}
wrong.unlawful: "{room} показано, хотя доступа к нему нет"
