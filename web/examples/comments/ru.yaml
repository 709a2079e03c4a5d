# Each comment of the examples, and its translation. Comment lines that follow each other count as one comment.

# client.js
"Keeps a list of tickets up to date, whatever happens to the stream. The page around it supplies show(ticket), askToSignIn() and HEARTBEAT_MS.":
  "Поддерживает список обращений актуальным, что бы ни случилось с потоком. От страницы нужны show(ticket), askToSignIn() и HEARTBEAT_MS."
"the id of the last event":
  "id последнего события"
"the watchdog or, while there is no stream, the wait for the next one":
  "сторожевой таймер, а пока потока нет — пауза перед следующим"
"streams in a row that brought no event":
  "сколько потоков подряд не принесли ни одного события"
"the seq on screen, for each room":
  "seq на экране для каждого обращения"
"the paths that are about to be reread":
  "пути, запрос к которым уже запланирован"
"The browser resends Last-Event-ID when it reconnects, but a new EventSource starts with none. So the cursor goes in the URL. The session cookie goes by itself.":
  "Переподключаясь, браузер сам отправляет Last-Event-ID, но у нового EventSource его нет. Поэтому курсор передаём в URL. Cookie сессии браузер добавит сам."
"an attempt to connect can hang too":
  "зависнуть может и попытка подключения"
"Load the list only once there is a cursor: whatever the list misses, the stream will bring.":
  "Загружаем список, только получив курсор. Тогда всё, что не попало в список, придёт по потоку."
"A notification says which ticket has changed. The ticket itself is read from the server.":
  "Уведомление говорит, какое обращение изменилось. Само обращение запрашиваем у сервера."
"The server cannot say what was missed, so read everything again.":
  "Сервер не может сказать, что пропущено, поэтому перечитываем всё."
"the browser is already reconnecting":
  "браузер уже переподключается"
"EventSource hides the status, so ask whether it was 401. The reconnect does not wait for the answer.":
  "EventSource скрывает статус, поэтому проверяем отдельно, не 401 ли это. Переподключение ответа не ждёт."
"A dead connection reports no error. Two missed heartbeats are the only sign.":
  "Мёртвое соединение не сообщает об ошибке. Его выдаёт только тишина длиной в два периода heartbeat."
"An EventSource keeps reconnecting until it is closed, even after the component that made it is gone.":
  "EventSource переподключается, пока его не закроют, даже если создавшего его компонента уже нет."
"The wait doubles each time. Its random part keeps pages that failed together from returning together.":
  "Пауза каждый раз удваивается. Случайная добавка не даёт страницам вернуться всем одновременно."
"Tries until it succeeds, because no event will remind the page. A burst shares one read.":
  "Повторяем запрос до успеха, потому что сервер не напомнит. На шквал событий хватает одного запроса."
"asking again would not help":
  "повторный запрос не поможет"
"Responses can overtake each other, so a ticket only ever moves forward.":
  "HTTP-ответы могут обгонять друг друга, поэтому старая версия обращения не заменяет новую."
"No retry can cure an ended session. Stop trying, and tell the user.":
  "Если сессия закончилась, повторы не помогут. Прекращаем попытки и сообщаем пользователю."

# send.js
"SSE goes one way, so a reply travels in a request of its own.":
  "SSE работает в одну сторону, поэтому сообщение уходит отдельным запросом."
"With no answer, the page cannot know whether the reply was stored. It sends it again under the same key.":
  "Без ответа страница не знает, сохранено ли сообщение. Она отправляет его снова с тем же ключом."
"made once, and not on each try":
  "один ключ на все попытки"
"without it, a lost answer would leave the page waiting":
  "иначе при потере ответа запрос зависнет"

# tabs.js
"Shares one stream between all tabs of the site. Open /?shared in several tabs to try it. Web Locks need HTTPS or localhost.":
  "Один поток на все вкладки сайта. Чтобы попробовать, откройте /?shared в нескольких вкладках. Web Locks работают только по HTTPS и на localhost."
"this tab's own functions":
  "собственные функции этой вкладки"
"The tab that holds the lock runs client.js, with all its recovery, and passes on what it shows. When that tab closes, the next one starts afresh and loads the list, so no cursor has to be handed over.":
  "Вкладка, взявшая блокировку, запускает client.js со всем его восстановлением и пересылает остальным то, что показывает. Когда она закроется, следующая начнёт заново и загрузит список, так что курсор передавать не нужно."
"Each waiting tab then gets the lock in turn, and finds out for itself.":
  "Затем блокировку по очереди получат остальные вкладки, и каждая узнает об этом сама."
"Every tab follows the leader until its own turn comes.":
  "Каждая вкладка слушает ведущую, пока не придёт её очередь."
"asks the leader for the tickets so far":
  "просим у ведущей вкладки уже известные обращения"

# Both servers
"how many events are kept for replay":
  "сколько событий хранится для повторной выдачи"
"how far a reader may fall behind":
  "насколько получатель может отстать"
"The counter starts again with the process. A random epoch tells its ids from the earlier ones.":
  "После перезапуска счётчик начинается заново. Случайная эпоха отличает новые id от прежних."
"JSON escapes line breaks, so no text can end the frame early. The blank line at the end dispatches the event.":
  "JSON экранирует переводы строк, поэтому текст не оборвёт кадр. Пустая строка в конце завершает событие."
"Numbers an event, keeps it for replay, and sends it to those who may see it. One counter serves all rooms.":
  "Нумерует событие, сохраняет его для повторной выдачи и отправляет тем, кому оно доступно. Счётчик один на все комнаты."
"The header wins: a browser that reconnects repeats the URL, whose cursor is old by then.":
  "Заголовок важнее, потому что при переподключении браузер повторяет URL с уже устаревшим курсором."
"only the nearest nginx sees this":
  "его увидит только ближайший nginx"
"Firefox calls the stream open only after a first byte. A random pause keeps readers from all returning at once.":
  "Firefox считает поток открытым только с первого байта тела. Пауза случайна, чтобы получатели не вернулись все разом."
"either way, the reader now has the latest id":
  "в обоих случаях получатель узнаёт последний id"
"Any bytes keep a proxy from closing a quiet stream. An event, unlike a comment, also reaches the page's watchdog, and its id keeps the cursor inside the window.":
  "Чтобы прокси не закрыл тихий поток, годятся любые байты. Но событие, в отличие от комментария, доходит до сторожевого таймера страницы, а его id удерживает курсор внутри окна."
"Releases all that a stream holds. The reader will come back with its cursor.":
  "Освобождает всё, что занимал поток. Получатель вернётся со своим курсором."
"A notification says where to look, and never what was written.":
  "Уведомление говорит, где искать, и не содержит текста сообщения."
"A stream outlives the check that let it in, so end it with its session.":
  "Сессия проверяется при подключении, а поток живёт долго. Поэтому завершаем его вместе с сессией."
"The resync goes through the journal, so a reader who is away gets it too.":
  "resync проходит через журнал, поэтому дойдёт и до получателя, который сейчас не в сети."
"A page on another origin needs this, and withCredentials, for its cookie to count.":
  "Чтобы войти по cookie, странице с другого origin нужны эти заголовки и withCredentials."

# server.mjs
"The stream of a support desk: it tells pages about new replies over Server-Sent Events. Run it with: node server.mjs":
  "Поток службы поддержки: уведомляет страницы о новых сообщениях через Server-Sent Events. Запуск: node server.mjs"
"Returns every event after the cursor, or null if it is malformed, from another epoch, ahead or too old.":
  "Возвращает все события после курсора или null, если курсор испорчен, относится к другой эпохе, опережает счётчик или слишком стар."
"no-transform also stops gzip in Express":
  "no-transform отключает и сжатие gzip в Express"
"There is no await in here, so nothing can be published between the replay and subscribing.":
  "Здесь нет await, поэтому между повторной выдачей и подпиской не вклинится ни одно событие."
"write() returns false for a healthy reader too, in a burst. So count the bytes that are waiting instead.":
  "При шквале write() возвращает false и для исправного получателя. Поэтому считаем байты в очереди."
"end() would wait for a stalled reader, and a write after it can kill the process.":
  "end() ждёт зависшего получателя, а запись после end() может уронить процесс."
"Serves node:http, and mounts in Express as it is: app.use(handler).":
  "Подходит для node:http и без изменений подключается к Express: app.use(handler)."
"Listen only when this file is run, and not when it is imported.":
  "Слушаем порт, только если файл запущен, а не импортирован."
"it waits for every response, and a stream never finishes by itself":
  "он ждёт завершения всех ответов, а поток сам не завершится"

# server.go
"The stream of a support desk: it tells pages about new replies over Server-Sent Events. Run it with: go run .":
  "Поток службы поддержки: уведомляет страницы о новых сообщениях через Server-Sent Events. Запуск: go run ."
"One lock guards the counter, the journal and the queues. Nothing waits for a reader while it is held.":
  "Один мьютекс защищает счётчик, журнал и очереди. Пока он захвачен, получателя никто не ждёт."
"frames that wait to be written":
  "кадры, которые ждут записи"
"says that the queue is not empty":
  "сигнал, что очередь не пуста"
"strings and numbers always encode":
  "строки и числа кодируются всегда"
"Returns every event after the cursor, or false if it is malformed, from another epoch, ahead or too old.":
  "Возвращает все события после курсора или false, если курсор испорчен, относится к другой эпохе, опережает счётчик или слишком стар."
"Without the flush, frames would wait in a buffer. Without the time limit, a write could wait for ever.":
  "Без Flush кадры остались бы в буфере. Без ограничения по времени запись могла бы ждать вечно."
"The lock makes other requests wait, so nothing can be published between the replay and subscribing.":
  "Блокировка заставляет другие запросы ждать, поэтому между повторной выдачей и подпиской не вклинится ни одно событие."
"the session may have ended since the handler checked it":
  "сессия могла закончиться после проверки в обработчике"
"Each reader is written to by its own goroutine, which releases everything however the stream ends.":
  "Каждому получателю пишет своя горутина. Она освобождает всё, как бы ни завершился поток."
"a reader who was dropped has missed events, and must keep the old cursor":
  "отключённый получатель пропустил события, и его курсор двигать нельзя"
"The publisher never waits for a reader. One who is too far behind loses the stream.":
  "Отправитель никогда не ждёт получателя. Слишком отставшего сервер отключает."
"Shutdown waits for every response, and a stream never finishes by itself. So the signal ends their contexts.":
  "Shutdown ждёт завершения всех ответов, а поток сам не завершится. Поэтому сигнал отменяет их контексты."

# desk.mjs and desk.go
"The support desk: tickets, sign-in and the page. It stands for your application, and knows nothing of SSE.":
  "Служба поддержки: обращения, вход и страница. Она играет роль вашего приложения и ничего не знает об SSE."
"Emits reply(roomId, messageId), probe(roomId, text), access(user) and signOut(session).":
  "События: reply(roomId, messageId), probe(roomId, text), access(user) и signOut(session)."
"The desk reports each change once it is stored, and holds no lock meanwhile.":
  "Об изменении служба сообщает после того, как сохранила его и отпустила мьютекс."
"The file desk.json stands for your database: it outlives the process.":
  "Файл desk.json играет роль вашей базы данных и переживает перезапуск процесса."
"for curl and sselab check":
  "для curl и sselab check"
"A desk that cannot be saved stops the server, which would otherwise confirm what it has not stored.":
  "Если сохранить данные не удалось, сервер останавливается, чтобы не подтвердить несохранённое."
"Rights are looked up for each event, both live and in a replay.":
  "Права проверяются для каждого события: и для нового, и при повторной выдаче."
"Store first, and then notify. A repeat of a request has the same key as the first, and changes nothing.":
  "Сначала сохраняем, потом уведомляем. Повтор запроса приходит с тем же key, что и в первый раз, и ничего не меняет."
"each room counts its own messages":
  "у каждой комнаты свой счётчик сообщений"
"Ends the old session and, given a user, starts a new one. A real site checks a password first.":
  "Завершает старую сессию и, если указан пользователь, начинает новую. Настоящий сайт сначала проверит пароль."
"The operator's routes are open to anyone on this machine. A real site checks who is calling.":
  "Маршруты оператора открыты всем на этой машине. Настоящий сайт проверит, кто к ним обращается."
"text for sselab check to find on the stream":
  "текст, который sselab check найдёт в потоке"

# nginx.conf
"Puts nginx on port 8000, in front of either server. Run it with: nginx -p . -e stderr -c nginx.conf":
  "Ставит nginx на порту 8000 перед любым из двух серверов. Запуск: nginx -p . -e stderr -c nginx.conf"
"nginx obeys X-Accel-Buffering and then removes it. Pass it on, in case another nginx stands in front.":
  "nginx учитывает X-Accel-Buffering и удаляет его. Передаём заголовок дальше на случай второго nginx."
"A stream that is silent for this long is cut. Keep it well above the heartbeat's period.":
  "Поток, который молчит столько времени, обрывается. Период heartbeat должен быть заметно короче."

# The starter
"Keeps a list of tickets up to date, as long as nothing goes wrong. The page around it supplies show(ticket), askToSignIn() and HEARTBEAT_MS.":
  "Поддерживает список обращений актуальным, пока нет сбоев. От страницы нужны show(ticket), askToSignIn() и HEARTBEAT_MS."
"The stream of a support desk, as a first attempt. It works until something goes wrong. Run it with: node server.mjs":
  "Первый вариант потока службы поддержки. Он работает до первого сбоя. Запуск: node server.mjs"
"The stream of a support desk, as a first attempt. It works until something goes wrong. Run it with: go run .":
  "Первый вариант потока службы поддержки. Он работает до первого сбоя. Запуск: go run ."
"The caller holds the lock.":
  "Мьютекс держит вызывающий код."

# Streamed answers, counter.js and gzip
"Reads an answer that the server streams token by token, whatever happens to the stream. The page around it supplies onAsk(f), onStop(f), showAnswer(text), markAnswer(state) and ACCESS_TOKEN.":
  "Читает ответ, который сервер передаёт токен за токеном, что бы ни случилось с потоком. От страницы нужны onAsk(f), onStop(f), showAnswer(text), markAnswer(state) и ACCESS_TOKEN."
"Reads an answer that the server streams token by token, as long as nothing goes wrong. The page around it supplies onAsk(f), onStop(f), showAnswer(text), markAnswer(state) and ACCESS_TOKEN.":
  "Читает ответ, который сервер передаёт токен за токеном, пока ничего не ломается. От страницы нужны onAsk(f), onStop(f), showAnswer(text), markAnswer(state) и ACCESS_TOKEN."
"in a row that bring nothing":
  "столько попыток подряд могут ничего не принести"
"EventSource can neither POST nor send a header. fetch can, but it does not parse or reconnect for you.":
  "EventSource не умеет отправлять ни POST, ни заголовки. fetch умеет, но разбирать поток и переподключаться придётся самим."
"A second POST would pay for a second, different answer. Ask for the rest of this one.":
  "Второй POST оплатил бы второй, уже другой текст. Поэтому запрашиваем остаток первого."
"A chunk can end anywhere. The decoder keeps half a letter for the next one, and rest keeps half a line.":
  "Чанк может оборваться где угодно. Половину буквы до следующего чанка хранит декодер, а половину строки — переменная rest."
"a CR at the very end may be half of a CRLF":
  "CR в самом конце может быть половиной CRLF"
"Only a blank line ends an event, so one that is cut short is never passed on.":
  "Событие завершает только пустая строка, поэтому оборванное событие дальше не попадёт."
"one space after the colon is not data":
  "один пробел после двоеточия — не данные"
"fetch does not reject on an error status, so look at it before you read the body.":
  "При статусе ошибки fetch не выбрасывает исключение, поэтому проверяем статус до чтения тела."
"it may pass":
  "это может пройти"
"Only done proves that the answer is whole. The status was sent long ago, so a failure comes as an event too.":
  "Только событие done доказывает, что текст получен целиком. Статус давно отправлен, поэтому о сбое тоже сообщает событие."
"A token comes as JSON, which keeps its spaces and line breaks. Add it as it is, and trim nothing.":
  "Токен приходит в JSON, который сохраняет пробелы и переводы строк. Дописываем его как есть и ничего не обрезаем."
"A stream that ends with no last event was cut, even if it ended with no error. Resume it, or say so.":
  "Поток без завершающего события оборван, даже если ошибки не было. Возобновляем его, а если не вышло, сообщаем об этом."
"Stop may be pressed before the answer's id has come. The stream then stays open until it does.":
  "Кнопку остановки могут нажать раньше, чем придёт id черновика. Тогда поток остаётся открытым, пока id не придёт."
"To the server a closed stream looks like a cut, so it works on. Only the DELETE stops the work.":
  "Закрытый поток сервер не отличает от обрыва и продолжает работу. Останавливает её только DELETE."
"it goes out even if the tab is closed next":
  "запрос уйдёт, даже если вкладку сразу закроют"
"Reads an answer with EventSource, which parses and resumes by itself. It takes two requests, and the cookie.":
  "Читает черновик через EventSource, который сам разбирает и возобновляет поток. Для этого нужны два запроса и cookie."
"EventSource takes the end of a response for a cut, and reconnects. So close it on the last event.":
  "Конец ответа EventSource принимает за обрыв и переподключается. Поэтому закрываем его по завершающему событию."
"The server's own error event has data. The browser's has none, and is final only if it has given up.":
  "У события error от сервера есть data. У браузерного его нет, и оно означает конец, только если браузер прекратил попытки."
"EventSource cannot POST, so a request of its own starts the answer and brings its id.":
  "EventSource не умеет отправлять POST, поэтому черновик запускает отдельный запрос, который возвращает его id."
"The assistant stands for a language model. Its texts are scripted, and it knows nothing of SSE.":
  "Ассистент заменяет языковую модель. Его тексты заготовлены заранее, и об SSE он ничего не знает."
"Like a model, it gives another text each time, and each token costs money. An abort stops the work.":
  "Как и модель, он каждый раз выдаёт новый текст, а каждый токен стоит денег. Отмена останавливает работу."
"Streams the assistant's answers. A draft is the work for one POST, and it outlives any one stream.":
  "Передаёт потоком текст ассистента. Черновик — это работа по одному POST, и он живёт дольше любого из своих потоков."
"Streams the assistant's answers, as a first attempt. It works until something goes wrong.":
  "Первая попытка передать текст ассистента потоком. Работает, пока ничего не ломается."
"drafts that one session may have in progress":
  "сколько черновиков может писаться для одной сессии"
"how long a draft can be resumed after its end":
  "сколько времени готовый черновик можно дочитать"
"is closed and replaced with each new frame":
  "закрывается и заменяется с каждым новым кадром"
"After data: a raw token would lose its first space, and its line break would end the line. JSON keeps both.":
  "Сразу после data: токен потерял бы первый пробел, а его перевод строки завершил бы строку. JSON сохраняет и то и другое."
"Every answer ends with an event that says how: the status went out long ago, and the end of a body proves nothing.":
  "Каждый черновик завершает событие, которое сообщает итог: статус давно отправлен, а конец тела ничего не доказывает."
"Frames are only ever added, so those that it returns can be read without the lock.":
  "Кадры только добавляются, поэтому полученные отсюда можно читать без блокировки."
"Sends the frames so far, and then each new one. A reader who leaves does not stop the work, and may come back.":
  "Отправляет готовые кадры, а затем каждый новый. Уход получателя работу не останавливает: он может вернуться."
"The response to the POST is the stream. Refuse before it begins, while there is still a status to send.":
  "Ответ на POST и есть поток. Отказывать нужно до его начала, пока ещё можно отправить статус."
"not the request's, which ends with the stream":
  "контекст запроса закончился бы с потоком"
"for a page that reads with EventSource":
  "для страницы, которая читает через EventSource"
"An event's id is its place in the draft. With nothing left to send, 204 tells an EventSource not to come back.":
  "id события — это его место в черновике. Если отправлять больше нечего, статус 204 велит EventSource не возвращаться."
"Only this stops the work. It is safe to repeat, and to send after the end.":
  "Работу останавливает только этот запрос. Его безопасно повторять и отправлять после завершения."
"Nobody can read a draft once its session has ended.":
  "Когда сессия закончилась, читать её черновики некому."
"Each request is checked afresh, and a draft opens only to the session that asked for it.":
  "Каждый запрос проверяется заново, и черновик доступен только той сессии, которая его запросила."
"The page's script may know this token. It opens only the drafts, and does not give the cookie away.":
  "Этот токен доступа может знать скрипт страницы. Он открывает только черновики и не раскрывает cookie."
"fetch can send a token in a header. EventSource cannot, so the cookie counts too.":
  "fetch может передать токен доступа в заголовке. EventSource не может, поэтому подходит и cookie."
"Returns the subject of the ticket that a request's JSON names, or refuses the request.":
  "Возвращает тему обращения, названного в JSON запроса, или отклоняет запрос."
"Counts each ticket's new replies from the events alone, with no reread. Such a page must not apply an event twice.":
  "Считает новые сообщения по одним событиям, не перечитывая обращения. Такой странице нельзя применять событие дважды."
"the id of the newest event that has been counted":
  "id последнего учтённого события"
"Delivery is at least once: a replay from an old cursor repeats events. Ids only grow, so one number is enough.":
  "Событие доставляется хотя бы один раз: повторная выдача со старого курсора приносит дубликаты. id только растут, поэтому достаточно помнить одно число."
"Adding one is not safe to repeat, as a reread is. So skip an event that has been applied.":
  "Перечитать обращение дважды безопасно, а дважды прибавить единицу — нет. Поэтому уже учтённое событие игнорируем."
"Compresses the stream when GZIP=1. Events are small, so most servers do better to leave it uncompressed.":
  "Сжимает поток, если задано GZIP=1. События невелики, поэтому большинству серверов лучше его не сжимать."
"gzip keeps its input until it has a block's worth. A flush after every write sends each event at once.":
  "gzip копит данные, пока не наберёт целый блок. Сброс буфера после каждой записи отправляет событие сразу."
"A browser asks for gzip, and plain curl does not.":
  "Браузер запрашивает gzip, а curl без флагов — нет."
"Through this, a ResponseController still reaches the connection's own Flush and deadlines.":
  "Через этот метод ResponseController по-прежнему добирается до Flush и тайм-аутов самого соединения."
