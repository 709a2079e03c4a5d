log.earlier: Показать более ранние строки
log.who.action: команда
log.who.lab: лаб.
log.who.server: сервер
log.who.link: канал
log.who.audit: аудит
log.snapshot.attach: обе страницы загружаются
log.snapshot.reset: всё начинается заново
log.snapshot.gap: событий было слишком много; обе страницы загружаются заново

log.do.reply: "{n} {n|ответ|ответа|ответов} в {room}"
log.do.preset: набор {name}
log.do.restart: перезапустить брокер
log.do.reset: начать заново
log.do.drop: оборвать поток {whose}
log.do.offline: отключить {whom}
log.do.online: подключить {whom} и снять все сбои
log.do.throttle: замедлить {whom} до {rate} Б/с
log.do.throttle.off: вернуть {to} скорость
log.do.blackhole: заглушить поток {whose}
log.do.refuse: ответить {status} на следующую попытку {whose}
log.do.proxy: поставить {to} прокси с буфером {size}
log.do.proxy.idle: поставить {to} прокси с обрывом после {time} тишины
log.do.proxy.both: поставить {to} прокси с буфером {size} и обрывом после {time} тишины
log.do.proxy.off: убрать прокси {whose}
log.do.delay: задержать следующее чтение {whose} на {time}
log.do.delay.off: не задерживать чтение {whose}
log.do.inject: записать байты в поток {whose}
log.do.access: дать {to} доступ к {room}
log.do.access.off: закрыть {to} доступ к {room}
log.do.logout: завершить сессию {whose}
log.do.login: вернуть сессию {whose}
log.do.reload: перезагрузить страницу {whose}
log.do.reload.pause: перезагрузить страницу {whose} с паузой {time} между списком и потоком
log.do.say: написать в {room} от имени {whose}
log.do.tabs: открыть {to} ещё {n} {n|поток|потока|потоков}
log.do.tabs.off: закрыть лишние потоки {whose}

log.restarted: "перезапуск: счётчик {was} → {seq}, журнал пуст"
log.restarted.kept: "перезапуск: журнал долговечный, счётчик остаётся на {seq}"
log.evicted: "из окна вытеснено: {ids}"
log.published: "{n} {n|уведомление|уведомления|уведомлений} о {room}, id {ids} (seq комнаты — {seq})"
log.published.nodes: узлы по очереди нумеруют уведомления о {room} (seq комнаты — {seq})
log.node: "узел {node}: {text}"
log.no-cursor: "(без Last-Event-ID)"
log.origin.tab: из дополнительной вкладки
log.origin.outside: от другого клиента
log.of-outside: "(другой клиент, не страница)"
log.held: "попытка {whose} остаётся без ответа: нет сети"
log.status: HTTP {status}
log.decided.head: "у {whose} нет курсора: начинаем с конца журнала, после {seq}"
log.decided.replay: "{floor} ≤ {cursor} ≤ {seq}, курсор в окне: повторно выдаём {to} id {ids}"
log.decided.nothing: "{floor} ≤ {cursor} ≤ {seq}, курсор в окне: выдавать {to} нечего"
log.decided.too-old: "{cursor} < {floor}, курсор старше окна: resync {to}"
log.decided.ahead: "{cursor} > {seq}, курсор впереди счётчика: resync {to}"
log.decided.malformed: "{cursor} — не наш id: resync {to}"
log.decided.other-epoch: "{cursor} не из эпохи {epoch}: resync {to}"
log.decided.rights-changed: "права {whose} за это время изменились: resync"
log.decided.journal-failure: "журнал не удалось прочитать: resync {to}"
log.hidden: "(не выдано чужих: {n})"
log.skipped: "буфер {whose} полон: пропускаем id {ids}"
log.finishing.buffer-full: "буфер {whose} полон: отдаём накопленное и завершаем ответ"
log.finishing.hard-cap: "очередь {whose} упёрлась в предел лаборатории: завершаем ответ"
log.wrote.swallowed: "{n} {n|запись|записи|записей} для {whose} {n|пропала|пропали|пропали}"
log.wrote.held: прокси придержал {n} {n|запись|записи|записей} для {whose}
log.wrote.injected: "записано {to}: {text}"
log.wrote.keepalive: ": keepalive {to}; скрипт его не видит"
log.ended: "поток {whose} завершён: {why}"
log.closed: соединение {whose} закрыто
log.why.client-gone: его закрыл клиент
log.why.restart: перезапуск
log.why.drop: обрыв
log.why.offline: нет сети
log.why.hold-over: 20 с без ответа
log.why.online: он был мёртв
log.why.refuse: его оборвал шлюз
log.why.refused: отказ
log.why.reset: всё заново
log.why.buffer-full: медленный получатель
log.why.hard-cap: жёсткий предел
log.why.deadline: не успел отдать накопленное
log.why.idle-timeout: таймаут простоя на прокси
log.why.signed-out: сессия завершена
log.why.lab-ended: лаборатория закрыта

log.source.start: new EventSource
log.source.watchdog: "new EventSource: сработал сторожевой таймер"
log.source.reopen: new EventSource после паузы
log.source.resume: "new EventSource: лаборатория продолжает работу"
log.source.sign-in: new EventSource после входа
log.released.watchdog: "close(): тишина два периода keepalive"
log.released.flapping: "close(): потоки сразу обрываются, увеличиваем паузу"
log.released.pause: "close(): лаборатория на паузе"
log.retrying: "error, readyState CONNECTING: браузер повторит попытку"
log.gave-up: "error, readyState CLOSED: браузер сдался"
log.events: "({n} {n|событие|события|событий})"
log.read.list: "{n} {n|обращение|обращения|обращений}"
log.read.ticket: seq {seq}
log.read.failed: ошибка
log.read.many: "({n} {n|чтение|чтения|чтений})"
log.read.went-back: старый ответ затёр более новый
log.read.discarded: "старше того, что на странице: отброшен"
log.delayed: ответ на чтение {whose} задержан на {time}
log.said: "сообщение {whose} пришло по WebSocket {room}: сохранено как seq {seq}"
log.said.duplicate: "ключ знаком: сообщение {whose} уже есть в {room}, seq {seq}"
log.said.lost: канал теряет подтверждение
log.chat.again: "подтверждения не было, и страница повторила сообщение в {room}"
log.chat.ack: подтверждено, seq {seq}
log.chat.refused: "отказ: {why}"

log.missed: "{to} не доставлено: id {ids}"
log.verdict.in-sync: страница {whose} снова верна
log.verdict.told: страница {whose} отстала и знает об этом
log.verdict.stale: страница {whose} неверна и не знает об этом
log.verdict.leaked: страница {whose} получила уведомление, на которое не имела права
wrong.behind: в {room} показано {page}, на сервере {server}
wrong.absent: нет {room}
wrong.unlawful: "{room} показано без права доступа"
