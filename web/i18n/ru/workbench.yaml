bench.intro: >-
  Вставьте вывод `curl -sNi URL`, откройте файл с ним или наберите поток сами. Текст разбирается прямо в браузере.
bench.example: Пример
bench.own: Ваш текст
bench.own.point: Важен каждый перевод строки, включая последний. Событие заканчивается двумя подряд.
bench.open: Открыть файл
bench.clear: Очистить
bench.file.point: Файл читается байт в байт. После правки в этом поле концы строк станут LF, а битые байты — знаком �.
bench.preview: Разобран весь текст ({size}). Для правки он слишком велик, поэтому в поле показано только начало.
bench.preview.locked: Этот текст слишком велик для правки. Вставьте вместо него другой поток или нажмите «Очистить».
bench.unreadable: Браузер не смог прочитать этот файл. Выберите его ещё раз.
bench.unsaved: Браузер отказался сохранить этот текст, поэтому после перезагрузки он пропадёт.
bench.text: Текст потока
bench.end: Концы строк
bench.end.LF: LF (\n)
bench.end.CRLF: CRLF (\r\n)
bench.end.CR: CR (\r)
bench.escapes: Читать `\xNN` как байт
bench.split: Делить на записи
bench.split.marks: только по ✂
bench.split.never: не делить
bench.split.lines: по строкам
bench.split.bytes: по N байт
bench.every: Байт в одной записи
bench.cut: Разрезать здесь
bench.cut.hint: Знак ✂ в тексте завершает запись, а сам не отправляется.
bench.send: Отправить браузеру
bench.measure: "{bytes} {bytes|байт|байта|байт}, {writes} {writes|запись|записи|записей}"
bench.empty: Вставьте сохранённый ответ, наберите кадр или выберите пример.
bench.long: "Поток разобран, но для отправки велик: {n} {n|байт|байта|байт} при пределе {limit}."
bench.many: Получается {n} {n|запись|записи|записей}, а предел — {limit}. Делите реже или сократите текст.
bench.nothing-to-send: "Отправлять нечего: потока нет."

bench.findings.failure: В этом потоке есть ошибки
bench.findings.warning: С этим потоком возможны проблемы
bench.findings.none: В этих байтах ошибок не найдено
bench.findings.reading: Идёт разбор…
bench.findings.unread: Разбирать пока нечего
bench.severity.failure: Ошибка
bench.severity.warning: Предупреждение
bench.severity.note: Примечание
bench.form.include: Прочитано как вывод `curl -i`, статус {status}.
bench.form.verbose: Прочитано как вывод `curl -v`, статус {status}.
bench.count: "{n} {n|событие|события|событий}, {size}."
bench.unproven: Чего это не доказывает.
bench.locate: Показать строку {n}
bench.lesson: "Урок: {title}"

bench.joined: Склеенный текст
bench.joined.plain: >-
  Данные {n} {n|события|событий|событий} подряд; точкой отмечен каждый пробел. Один пробел после `data:` браузер
  съедает, поэтому фрагменту, который начинается с пробела, нужны два.
bench.joined.json: "`{path}` из {n} {n|события|событий|событий} подряд; точкой отмечен каждый пробел."

bench.events: Что выдал этот браузер
bench.events.by-rule: События по стандарту HTML
bench.trial.unsent: >-
  Пока ничего не отправлено. Отправьте поток, и сервер лаборатории передаст ровно эти байты настоящему `EventSource`
  этого браузера.
bench.trial.running: Поток в пути.
bench.trial.agrees: "{n} {n|событие|события|событий} от сервера лаборатории; браузер прочитал поток по стандарту."
bench.trial.damaged: >-
  {n} {n|событие|события|событий}. Браузер действовал по стандарту, но найденных выше проблем это не отменяет.
bench.trial.differs: >-
  Не по стандарту: событий у браузера — {n}, а по правилам — {expected}. Либо он отступает от правил, либо поток
  оборвался по дороге.
bench.trial.failed: >-
  Поток не открылся. Возможно, сервер занят или недоступен, либо все соединения с ним заняты другими вкладками.
  Отправьте ещё раз.
bench.expected: Что выходит по правилам
bench.blank: пусто
bench.gap: … ещё {size} …
bench.page: Страница {n} из {total}
bench.page.first: Первая страница
bench.page.previous: Предыдущая страница
bench.page.next: Следующая страница
bench.page.last: Последняя страница

bench.lines: Построчно, по стандарту HTML
bench.number: №
bench.bytes: Байты
bench.bytes.split: Байты; номером отмечено начало каждой записи
bench.rule: Что делает браузер
bench.write: запись {n}
bench.waits: ждёт
bench.eaten: Пробел после двоеточия съедается.

bench.example.frames: Несколько кадров
bench.point.frames: Комментарий, именованное событие, событие из двух строк и незаконченный кадр.
bench.example.one-newline: Не хватает перевода строки
bench.point.one-newline: >-
  Сервер завершает сообщения одним `\n` вместо `\n\n`. curl покажет три сообщения, а сколько получит страница?
bench.example.pretty-json: JSON с отступами
bench.point.pretty-json: "`data:` стоит только перед первой строкой этого JSON."
bench.example.forged: Текст пользователя подделывает кадр
bench.point.forged: Сервер подставил сообщение из чата после `data:` как есть. А в сообщении были переводы строк.
bench.example.ids: Id действует, пока его не сменят
bench.point.ids: Следите за `lastEventId`. Он относится к потоку, а не к одному событию.
bench.example.no-data: Пульс, которого никто не слышит
bench.point.no-data: Три способа сообщить, что поток жив. До скрипта доходит только один.
bench.example.typos: Пробелы и заглавные буквы
bench.point.typos: О строке, которую он не понял, браузер не сообщает никак.
bench.example.own-names: События с именами error и open
bench.point.own-names: >-
  Они попадают в те же обработчики, что `error` и `open` самого соединения. Отличить их можно только по `data`.
bench.example.split: Запись обрывается посреди буквы
bench.point.split: >-
  Сеть может разрезать байты где угодно. Браузер с этим справляется, а самодельный разбор поверх `fetch` — часто нет.
bench.example.crlf: Запись обрывается между CR и LF
bench.point.crlf: >-
  Эти два байта — всё равно один конец строки. Парсер, который насчитает два, увидит здесь пустую строку и два
  события.
bench.example.bytes: BOM и битый UTF-8
bench.point.bytes: Поток всегда читается как UTF-8, что бы ни имел в виду сервер.
bench.example.nul: Символ NUL в id
bench.point.nul: >-
  По стандарту пропускается только эта строка. Так поступают не все браузеры, поэтому попробуйте в разных.
bench.example.chat-chunks: Ответ модели в стиле OpenAI
bench.point.chat-chunks: >-
  События без имени несут текст в JSON. Последнее, `[DONE]`, — не JSON, поэтому проверяйте его до разбора.
bench.example.named-events: Ответ модели в стиле Anthropic
bench.point.named-events: >-
  У всех событий есть имя, поэтому `onmessage` их не получит. Текст несут не все, а о конце сообщает `message_stop`.
bench.example.late-error: Ошибка после статуса 200
bench.point.late-error: Статус ушёл раньше, чем модель дала сбой. Страница, которая проверяет только `response.ok`, видит успех.
bench.example.cut-answer: Оборванный ответ модели
bench.point.cut-answer: Все кадры целы, и текст выглядит связным. Об обрыве говорит только отсутствие `[DONE]`.
bench.example.raw-tokens: Ответ модели без JSON
bench.point.raw-tokens: >-
  Сервер хотел передать «Your refund is ready.» и с нового абзаца «Thank you.». Сравните это с собранным текстом.
