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
"Answers can overtake each other, so a ticket only ever moves forward.":
  "Ответы могут обгонять друг друга, поэтому старая версия обращения не заменяет новую."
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
"Firefox fires open only on the first byte of the body. The random part spreads the reconnects out.":
  "В Firefox open наступает только с первым байтом тела. Случайная добавка разносит переподключения."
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
"no-transform also turns off compression() in Express":
  "no-transform отключает и compression() в Express"
"There is no await in here, so nothing can be published between the replay and going live.":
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
"Without the flush, frames would wait in a buffer. Without the deadline, a stalled reader would block the write.":
  "Без Flush кадры остались бы в буфере. Без дедлайна зависший получатель заблокировал бы запись."
"This runs under one lock, so nothing can be published between the replay and going live.":
  "Всё выполняется под одним мьютексом, поэтому между повторной выдачей и подпиской не вклинится ни одно событие."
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
"Store first, and then notify. A request with a known key was carried out before, and changes nothing.":
  "Сначала сохраняем, потом уведомляем. Запрос со знакомым ключом уже выполнен и ничего не меняет."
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
