field.after: токенов до сбоя
field.abrupt: разорвать соединение
field.lines: посреди строк
field.letters: посреди букв

control.draft: Запросить черновик
help.draft: Страница просит ассистента написать черновик и показывает текст по мере получения.
log.do.draft: запросить черновик на странице {whose}
story.do.draft: Страница {whose} запросила у ассистента черновик.

control.stop: Остановить черновик
help.stop: Нажимает «Стоп» на странице, пока приходит черновик.
log.do.stop: нажать «Стоп» на странице {whose}
story.do.stop: На странице {whose} нажали «Стоп».

control.split: Разрезать кадры
help.split: Лаборатория заканчивает фрагменты посреди строк или букв, как это может сделать сеть. Чтобы это отключить, снимите оба флажка.
fault.split: кадры разрезаются
log.do.split: разрезать кадры в черновиках {whose}
log.do.split.off: не разрезать кадры в черновиках {whose}
story.do.split: Теперь лаборатория делит кадры в черновиках {whose} между фрагментами.
story.do.split.off: Лаборатория не разрезает кадры в черновиках {whose}.

control.cut: Оборвать черновик
help.cut: Лаборатория завершит поток следующего черновика после заданного числа токенов.
fault.cut: обрыв после {after} {after|токена|токенов|токенов}
log.do.cut: оборвать следующий черновик {whose} после {after} {after|токена|токенов|токенов}
log.do.cut.abrupt: разорвать соединение в следующем черновике {whose} после {after} {after|токена|токенов|токенов}
story.do.cut: Поток следующего черновика {whose} закончится после {after} {after|токена|токенов|токенов}, причём без ошибки.
story.do.cut.abrupt: В следующем черновике {whose} соединение разорвётся после {after} {after|токена|токенов|токенов}.

control.crash: Вызвать сбой ассистента
help.crash: В следующем черновике ассистент даст сбой после заданного числа токенов, когда статус 200 уже отправлен.
fault.crash: сбой после {after} {after|токена|токенов|токенов}
log.do.crash: вызвать сбой ассистента в следующем черновике {whose} после {after} {after|токена|токенов|токенов}
story.do.crash: В следующем черновике {whose} ассистент даст сбой после {after} {after|токена|токенов|токенов}.

refusal.no-such-draft: Такого черновика нет. Возможно, истёк срок его хранения.
refusal.too-many-drafts: Ассистент уже пишет {limit} {limit|черновик|черновика|черновиков}, и это предел. Дождитесь, пока он закончит один.

setting.tokenMs: Сколько миллисекунд ассистент тратит на один токен.
setting.draftClient.eventsource: Страница запрашивает черновик через `EventSource`, а он умеет только GET.
setting.draftClient.two-step: Страница получает id черновика запросом POST и читает черновик через `EventSource`.
setting.draftClient.fetch: Страница отправляет POST через `fetch` и читает тело ответа.
setting.draftParser.none: Страница показывает тело ответа как есть.
setting.draftParser.per-chunk: Страница разбирает каждый фрагмент отдельно.
setting.draftParser.buffered: Страница хранит незаконченное событие, пока не придёт остаток.
setting.draftDecoder.per-chunk: Страница декодирует каждый фрагмент отдельно.
setting.draftDecoder.streaming: Декодер хранит незаконченную букву, пока не придёт остаток.
setting.tokenFormat.raw: "Сервер пишет токен сразу после `data:`."
setting.tokenFormat.spaced: "Сервер пишет `data:`, пробел и токен."
setting.tokenFormat.lines: "Сервер пишет `data:` и пробел перед каждой строкой токена."
setting.tokenFormat.json: Сервер оборачивает каждый токен в JSON.
setting.draftEnd.any-end: Страница считает черновик готовым, как бы ни закончилось чтение.
setting.draftEnd.clean-end: Страница считает черновик готовым, если чтение закончилось без ошибки.
setting.draftEnd.no-error: Страница считает черновик готовым, если не было ни ошибки чтения, ни события `error`.
setting.draftEnd.done-event: Страница считает черновик готовым только после события `done`.
setting.onCut.stay: После обрыва страница помечает черновик как незаконченный.
setting.onCut.repost: После обрыва страница повторяет POST.
setting.onCut.resume: После обрыва страница запрашивает остаток того же черновика с `Last-Event-ID`.
setting.draftIds.false: У событий черновика нет id.
setting.draftIds.true: У каждого события черновика есть id.
setting.onDone.stay: После последнего события `EventSource` остаётся открытым.
setting.onDone.close: Страница закрывает `EventSource` на последнем событии.
setting.afterDone.empty: Если клиент уже получил последнее событие, сервер возвращает статус 200 с пустым телом.
setting.afterDone.no-content: Если клиент уже получил последнее событие, сервер возвращает статус 204, и `EventSource` закрывается.
setting.onStop.close: «Стоп» только закрывает поток.
setting.onStop.cancel: «Стоп» закрывает поток и отменяет черновик запросом DELETE.
setting.onDisconnect.continue: Ассистент продолжает писать, даже если никто не читает.
setting.onDisconnect.cancel: Сервер отменяет черновик, как только его перестают читать.
