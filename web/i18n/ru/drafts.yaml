group.drafts: Потоковые ответы
field.after: токенов до сбоя
field.abrupt: разорвать соединение
field.lines: посреди строк
field.letters: посреди букв

control.draft: Составить ответ
help.draft: Страница просит помощника составить ответ и показывает текст по мере получения.
log.do.draft: запросить черновик на странице {whose}
story.do.draft: Страница {whose} попросила помощника составить ответ.

control.stop: Остановить ответ
help.stop: Нажимает «Стоп» на странице, пока идёт ответ.
log.do.stop: нажать «Стоп» на странице {whose}
story.do.stop: На странице {whose} нажали «Стоп».

control.split: Дробить фрагменты
help.split: Лаборатория обрывает каждый фрагмент ответа посреди строки или буквы. Снимите оба флажка, чтобы это отключить.
fault.split: фрагменты дробятся
log.do.split: дробить фрагменты ответов для {whose}
log.do.split.off: больше не дробить фрагменты ответов для {whose}
story.do.split: Теперь канал {whose} дробит ответ на фрагменты.
story.do.split.off: Канал {whose} больше не дробит ответы.

control.cut: Оборвать следующий ответ
help.cut: Лаборатория завершит следующий ответ после заданного числа токенов. Помощник продолжит писать.
fault.cut: следующий ответ оборвётся
fault.cut.abrupt: в следующем ответе разорвётся соединение
log.do.cut: оборвать следующий ответ для {whose}
log.do.cut.abrupt: разорвать соединение в следующем ответе для {whose}
story.do.cut: Следующий ответ для {whose} оборвётся, причём без ошибки.
story.do.cut.abrupt: Во время следующего ответа для {whose} разорвётся соединение.

control.crash: Сбой в следующем ответе
help.crash: Помощник откажет после заданного числа токенов, когда статус 200 уже давно отправлен.
log.do.crash: устроить сбой помощника в следующем ответе для {whose}
story.do.crash: Во время следующего ответа для {whose} помощник откажет.

refusal.no-such-draft: Такого черновика нет. Возможно, истёк срок его хранения.
refusal.too-many-drafts: Помощник уже пишет {limit} {limit|черновик|черновика|черновиков}, и это предел. Дождитесь, пока он закончит один.

setting.tokenMs: Сколько миллисекунд помощник тратит на один токен.
setting.draftClient.eventsource: Страница запрашивает ответ через `EventSource`, а он умеет только GET.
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
setting.draftEnd.any-end: Страница считает ответ полным, как бы ни закончилось чтение.
setting.draftEnd.clean-end: Страница считает ответ полным, если чтение закончилось без ошибки.
setting.draftEnd.no-error: Страница считает ответ полным, если не было ни ошибки чтения, ни события `error`.
setting.draftEnd.done-event: Страница считает ответ полным только после события `done`.
setting.onCut.stay: После обрыва страница помечает ответ как неполный.
setting.onCut.repost: После обрыва страница повторяет POST.
setting.onCut.resume: После обрыва страница запрашивает остаток того же черновика с `Last-Event-ID`.
setting.draftIds.false: У событий черновика нет id.
setting.draftIds.true: У каждого события черновика есть id.
setting.onDone.stay: После последнего события `EventSource` остаётся открытым.
setting.onDone.close: Страница закрывает `EventSource` на последнем событии.
setting.afterDone.empty: Клиент, уже получивший последнее событие, получает пустой ответ 200.
setting.afterDone.no-content: Клиент, уже получивший последнее событие, получает 204, и `EventSource` закрывается.
setting.onStop.close: «Стоп» только закрывает ответ.
setting.onStop.cancel: «Стоп» закрывает ответ и отменяет черновик запросом DELETE.
setting.onDisconnect.continue: Помощник продолжает писать, даже если никто не читает.
setting.onDisconnect.cancel: Сервер отменяет черновик, как только его перестают читать.
