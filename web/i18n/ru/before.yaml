before.seq.log.published: "{n} {n|уведомление|уведомления|уведомлений} для {room}, id {ids}"
before.seq.log.read.ticket: "{seq} {seq|сообщение|сообщения|сообщений}"
before.cursor.story.came.bare: Браузер {whose} запросил новый поток.
before.cursor.story.decided.fresh: Страница {whose} загрузилась заново, и по новому потоку придут только новые события.
before.replay.story.decided.head: "{came} Сервер будет отправлять только новые события."
before.replay.story.decided.replay: "{came} Сервер отправляет то, что было после этого id: {n} {n|уведомление|уведомления|уведомлений} ({ids})."
before.replay.story.decided.nothing: "{came} После этого id для страницы ничего не появилось."
before.replay.story.fate.no-stream: У страницы {whose} сейчас нет потока, поэтому оно не пришло.
before.replay.mark.replayed: пришло после переподключения
before.journal.strip.journal: Сервер
before.window.mark.kept: опубликовано
before.window.story.decided.replay: "{came} Поэтому сервер повторно выдаёт {n} {n|уведомление|уведомления|уведомлений} ({ids})."
before.window.story.decided.nothing: "{came} Выдавать повторно было нечего."
before.window.log.decided.replay: "курсор {whose} равен {cursor}: повторная выдача id {ids}"
before.window.log.decided.nothing: "курсор {whose} равен {cursor}: выдавать повторно нечего"
