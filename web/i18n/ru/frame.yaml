site.description: Сломайте настоящий поток Server-Sent Events, посмотрите, восстановится ли браузер, и почините.
site.skip: Перейти к содержимому
site.nav: Разделы
site.languages: Язык
site.failed: Лаборатория не загрузилась или остановилась. Обновите страницу, чтобы запустить её снова.
site.downloading: Загрузка лаборатории
site.answered: Ваш ответ сохранён. Урок продолжится, как только загрузится лаборатория.
site.noscript: Лаборатории нужны JavaScript и WebAssembly. Текст можно читать и без них.
title.home: Как Server-Sent Events ломаются и восстанавливаются
title.lessons: Уроки
title.lesson: Урок
title.playground: Песочница
title.workbench: Разбор кадров
title.missing: Такой страницы нет
missing.text: Возможно, в адресе опечатка или урок удалили.
kit.close: Закрыть
kit.dismiss: Скрыть
kit.copy: Копировать
kit.copied: Скопировано
reader.alice: Алиса
reader.boris: Борис
reader.alice.of: Алисы
reader.boris.of: Бориса
reader.alice.to: Алисе
reader.boris.to: Борису
reader.alice.whom: Алису
reader.boris.whom: Бориса
unit.bytes: "{n} Б"
unit.kib: "{n} КиБ"
unit.seconds: "{n} с"
unit.point: ","
turns.paused: Лаборатория на паузе.
turns.why: По HTTP/1.1 у всех вкладок шесть соединений с сайтом, и они понадобились другой странице.
turns.resume: Продолжить
