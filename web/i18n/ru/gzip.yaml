control.compress: Включить gzip
help.compress: Лаборатория ставит middleware, которое сжимает поток каждого клиента, принимающего gzip, и обрывает открытые потоки. Сжатие настоящее.
fault.compress: middleware с gzip
log.do.compress: поставить middleware с gzip перед потоками {whose}
story.do.compress: Теперь потоки {whose} проходят через middleware, которое сжимает ответ для каждого клиента, принимающего gzip.
seq.do.compress: появляется middleware с gzip

control.curl: Запустить curl
help.curl: Лаборатория подписывается от имени {whose} так же, как curl, и показывает, что он напечатал бы. curl принимает gzip только с флагом `--compressed`.
field.compressed: с флагом --compressed
log.do.curl: запустить curl от имени {whose}
log.do.curl.compressed: запустить curl --compressed от имени {whose}
story.do.curl: Лаборатория запрашивает поток {whose} так же, как curl, то есть без заголовка `Accept-Encoding`.
story.do.curl.compressed: "Лаборатория запрашивает поток {whose} так же, как `curl --compressed`, то есть с заголовком `Accept-Encoding: gzip`."

setting.gzip.hold: Если есть middleware с gzip, его буфер никто не сбрасывает, и оно ждёт 16 КиБ текста.
setting.gzip.flush: Если есть middleware с gzip, сервер сбрасывает его буфер после каждой записи.
setting.gzip.no-transform: "В ответе стоит `Cache-Control: no-transform`, поэтому middleware с gzip не трогает новые потоки."

terminal.title: curl от имени {whose}
terminal.running: работает
terminal.silent: работает, вывода нет
terminal.ended: завершился
terminal.output: Вывод curl
terminal.played: Роль этого клиента играет лаборатория. Команда для настоящего терминала есть на вкладке «Байты».

story.fate.gzip: Компрессор держит его и ждёт, когда накопится больше текста, а поток {whose} выглядит исправным.
story.inject.gzip: Байты записаны в поток {whose}, но компрессор держит их и ждёт следующих.
log.wrote.gzip: компрессор держит {n} {n|запись|записи|записей} для {whose}
seq.fate.gzip: "лежит в компрессоре: {frames}"
subs.gzip: "{size} в компрессоре"
wire.tag.gzip: лежит в компрессоре
wire.tag.released.gzip: компрессор отдал
wire.fate.gzip: Сервер записал эти байты, но компрессор держит их, пока не накопит блок текста. Клиент их ещё не видел.
header.response.content-encoding: Тело передаётся в gzip, и клиент его распаковывает. Здесь показан текст внутри.
header.response.vary: Сообщает кешам, что тело зависит от заголовка `Accept-Encoding` в запросе.
