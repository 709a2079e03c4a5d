# One block for each action or control. docs/contributing.md says where each key shows.

control.reply: Ответить
help.reply: Оператор пишет одно сообщение, и сервер отправляет уведомление.
help.reply.form: Оператор пишет сразу столько сообщений, но не больше 1000.
log.do.reply: оператор пишет {n} {n|сообщение|сообщения|сообщений} в {room}

control.burst: Шквал
help.burst: Оператор пишет сразу 200 сообщений.

control.shrink: Сузить окно
control.unshrink: Вернуть окно
form.shrink: Задать окно
help.shrink: Для повторной выдачи сервер хранит только 5 последних уведомлений.
help.shrink.form: Сколько уведомлений сервер хранит для повторной выдачи. Не больше 1000.
help.unshrink: Сервер снова хранит 100 уведомлений.

control.preset: Набор
help.preset: "`basic` — простейший SSE-сервер со всеми его слабостями. В `production` включены все исправления."
log.do.preset: включить набор {name}
story.do.preset: Теперь лаборатория работает с набором настроек `{name}`.

control.restart: Сбросить счётчик
help.restart: Сервер перезапускается. Потоки обрываются, а счётчик, который хранится в памяти, обнуляется.
log.do.restart: перезапустить сервер
story.do.restart: Сервер перезапустился.

control.reset: Начать заново
help.reset: Обращения, брокер, каналы и страницы возвращаются в исходное состояние. Настройки сохраняются.
log.do.reset: начать заново
story.do.reset: Всё начинается заново.

control.drop: Оборвать поток
help.drop: Лаборатория обрывает поток, как при коротком сбое сети.
log.do.drop: оборвать поток {whose}

control.offline: Отключить {whom}
help.offline: Лаборатория обрывает поток и оставляет новые попытки без ответа. Запросы обращений и чат продолжают работать.
fault.offline: нет сети
log.do.offline: отключить {whom}
story.do.offline: "{who} теперь без сети."
seq.do.offline: теряет связь

control.online: Подключить {whom}
form.online: Починить канал
help.online: Лаборатория убирает с канала {whose} все сбои.
log.do.online: подключить {whom} и убрать все сбои
story.do.online: На канале {whose} больше нет сбоев.
seq.do.online: снова работает

control.throttle: Замедлить {whom}
control.unthrottle: Вернуть скорость
help.throttle: Лаборатория замедляет канал {whose} до 2000 байт в секунду.
help.throttle.form: Страница не может сама замедлить поток, поэтому это делает лаборатория на стороне сервера. Значение 0 снимает ограничение.
help.unthrottle: Канал {whose} снова работает на полной скорости.
fault.throttle: "{rate} Б/с"
log.do.throttle: замедлить {whom} до {rate} Б/с
log.do.throttle.off: вернуть {to} скорость
story.do.throttle: Теперь канал {whose} передаёт {rate} Б/с. Страница не может сама замедлить приём, поэтому это делает лаборатория на стороне сервера.
story.do.throttle.off: Канал {whose} работает на полной скорости.
seq.do.throttle: замедляется до {size} в секунду
seq.do.throttle.off: снова работает на полной скорости

control.blackhole: Заглушить поток
help.blackhole: Лаборатория поглощает все байты открытого потока, но не закрывает его. На новые потоки это не действует.
fault.blackhole: поток заглушён
log.do.blackhole: заглушить поток {whose}
seq.do.blackhole: заглушает открытые потоки, если они есть

control.refuse: Отказать один раз
help.refuse: Лаборатория обрывает поток, а на следующую попытку возвращает этот статус, как шлюз во время выкладки.
fault.refuse: следующая попытка получит {status}
log.do.refuse: вернуть статус {status} на следующую попытку {whose}
log.do.refuse.lasting: возвращать статус {status} на все попытки {whose}
story.do.refuse.lasting: Каждая попытка, которая пройдёт по каналу {whose}, получит статус {status}.
story.do.refuse: Следующая попытка, которая пройдёт по каналу {whose}, получит статус {status}.

control.proxy: Поставить прокси
help.proxy: Лаборатория изображает прокси, который копит байты до заполнения буфера и обрывает молчащие потоки. Значение 0 выключает буфер или таймаут.
fault.proxy: буфер прокси {size}
fault.idle: обрыв после {time} тишины
log.do.proxy: поставить {to} прокси с буфером {size}
log.do.proxy.idle: поставить {to} прокси с обрывом после {time} тишины
log.do.proxy.both: поставить {to} прокси с буфером {size} и обрывом после {time} тишины
log.do.proxy.off: убрать прокси {whose}
story.do.proxy: Теперь на канале {whose} стоит прокси с буфером {size}.
story.do.proxy.idle: Теперь на канале {whose} стоит прокси, который обрывает ответ после {time} тишины.
story.do.proxy.both: Теперь на канале {whose} стоит прокси с буфером {size}, который обрывает ответ после {time} тишины.
story.do.proxy.off: На канале {whose} теперь нет прокси.
seq.do.proxy: появляется прокси

control.delay: Задержать ответ
help.delay: Когда страница в следующий раз перечитает обращение, сервер возьмёт данные сразу, но лаборатория задержит ответ на это время.
fault.delay: ответ опоздает на {time}
log.do.delay: задержать ответ на следующий запрос {whose} на {time}
log.do.delay.off: не задерживать ответ на следующий запрос {whose}
story.do.delay: Когда страница {whose} в следующий раз запросит обращения, ответ опоздает на {time}.
story.do.delay.off: Ответ на следующий запрос {whose} придёт без задержки.

control.fail: Сорвать запрос
help.fail: Когда страница в следующий раз запросит обращение или список, лаборатория вернёт статус 503. Поток это не затронет.
fault.fail: следующий запрос получит 503
log.do.fail: вернуть статус 503 на следующий запрос {whose}
story.do.fail: Когда страница {whose} в следующий раз запросит обращения, она получит статус 503.

control.inject: Записать эти байты
help.inject: Лаборатория пишет этот текст в поток как есть, вместе с переводами строк.
log.do.inject: записать байты в поток {whose}

control.access: Отнять доступ
control.grant: Дать доступ
help.access: Лаборатория закрывает {to} доступ к этому обращению.
help.grant: Лаборатория открывает {to} доступ к этому обращению.
log.do.access: дать {to} доступ к {room}
log.do.access.off: закрыть {to} доступ к {room}
story.do.access: Теперь у {whose} есть доступ к {room}.
story.do.access.off: У {whose} больше нет доступа к {room}.
seq.do.access: даёт доступ к {room}
seq.do.access.off: отзывает доступ к {room}

control.logout: Завершить сессию {whose}
help.logout: Токен {whose} перестаёт действовать. Что станет с потоком, который уже открыт?
fault.logout: сессия завершена
log.do.logout: завершить сессию {whose}
story.do.logout: Сессия {whose} завершена.
seq.do.logout: завершает сессию

control.login: Вернуть сессию {whose}
help.login: Токен {whose} снова действует.
log.do.login: вернуть сессию {whose}
story.do.login: Сессия {whose} действует.
seq.do.login: возобновляет сессию

control.reload: Перезагрузить
help.reload: Страница {whose} загружается заново и делает паузу между загрузкой списка и открытием потока.
log.do.reload: перезагрузить страницу {whose}
log.do.reload.pause: перезагрузить страницу {whose} с паузой {time} между списком и потоком
story.do.reload: Страница {whose} загружается заново.
story.do.reload.pause: Страница {whose} загружается заново, с паузой {time} между загрузкой списка и подключением.
seq.do.reload: страница перезагружается

control.say: Отправить
help.say: Страница отправляет сообщение в чат и повторяет отправку, если подтверждение не пришло.
log.do.say: написать в {room} от имени {whose}
story.do.say: Страница {whose} должна отправить сообщение в {room}.

control.tabs: Открыть вкладки
help.tabs: Страница открывает ещё столько настоящих потоков. Значение 0 закрывает их.
fault.tabs: вкладки {open}/{n}
log.do.tabs: открыть {to} ещё {n} {n|поток|потока|потоков}
log.do.tabs.off: закрыть дополнительные потоки {whose}
story.do.tabs: Страница {whose} запрашивает ещё {n} {n|поток|потока|потоков}.
story.do.tabs.off: У страницы {whose} теперь нет дополнительных вкладок.
