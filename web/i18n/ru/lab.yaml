status.reconnecting: Связи с лабораторией нет. Страница пытается её восстановить.
status.full: "Сервер заполнен, и для вашей лаборатории пока нет места. Не закрывайте страницу: лаборатория запустится, как только место освободится."
status.socket-blocked: Лаборатория доступна по HTTP, но что-то по пути не пропускает её WebSocket. Прокси должен передавать заголовки `Upgrade` и `Connection` по HTTP/1.1.
notice.lab-replaced: "Вашей лаборатории больше нет: истёк её срок или перезапустился сервер. Это новая, с теми же настройками."
notice.token-in-url: Здесь браузер не принимает cookie, поэтому потоки передают токен в URL. Обычно так делать не стоит, потому что URL попадают в логи.
notice.proxy-buffers: "Сервер записал события, но они не дошли: поток буферизует настоящий прокси по пути. В nginx поставьте `proxy_buffering off` и не сжимайте `text/event-stream`."

panel.details: Подробности
panel.log: Лог событий
panel.wire: Байты
panel.sequence: Диаграмма
panel.subscribers: Подписчики
panel.enlarge: Развернуть панель

strip.label: Уведомления по порядку и что стало с каждым
strip.legend: Обозначения
strip.journal: Журнал
strip.node: Узел {node}
strip.window: окно {kept}/{size}
strip.restart: перезапуск
strip.earlier: +{n}
strip.empty: Здесь появятся уведомления.
mark.kept: в окне
mark.evicted: уже не хранится
mark.received: получено
mark.replayed: выдано повторно
mark.waiting: ждёт доставки
mark.missed: потеряно
mark.covered: заменено на resync
mark.cursor: курсор
mark.leak: утечка

page.title: Страница {whose}
page.loading: Список ещё не загружен.
page.replies: "{n} {n|сообщение|сообщения|сообщений}"
page.updated: обновлено
page.server-has: на сервере {n}
page.absent: нет на странице
page.unlawful: доступа уже нет
page.open-chat: Открыть или закрыть чат
page.cursor: курсор {cursor}
page.no-cursor: нет курсора
page.buffer: буфер сервера {used} / {size}
page.buffer.label: Буфер этого потока на сервере
page.missed: потеряно {n}
page.resyncs: resync {n}
page.resync: Список мог устареть.
page.resync.button: Обновить
page.sign-in: Сессия завершена.
page.sign-in.button: Войти
connection.connecting: подключается
connection.open: на связи
connection.closed: закрыт
connection.paused: на паузе
subject.ticket-17: Не могу войти
subject.ticket-21: Копия счёта
subject.ticket-42: Задержка доставки

chat.title: Чат {room} работает по отдельному WebSocket.
chat.connecting: Подключение…
chat.empty: Сообщений пока нет.
chat.operator: Оператор
chat.reply: Мы разбираемся.
chat.write: Написать от имени {whose}
chat.send: Отправить
chat.sending: отправляется
chat.failed: не отправлено
chat.forbidden: Сервер закрыл его, потому что у {whose} нет доступа к {room}.
chat.signed-out: Сервер закрыл его, потому что сессия {whose} завершилась.
chat.past: Показаны сообщения, сохранённые к выбранному моменту.
chat.forgotten: Сообщений на выбранный момент страница уже не хранит.
chat.before-reset: Сообщения, написанные до сброса лаборатории, не сохранились.

verdict.leaked: Утечка данных
verdict.in-sync: Данные верны
verdict.catching-up: Данные в пути
verdict.told: Данные устарели, и это видно
verdict.stale: Данные устарели незаметно
