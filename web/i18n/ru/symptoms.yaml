title.symptoms: Мой поток сломан
symptoms.about: Найдите свою жалобу, отличите возможные причины друг от друга и примените исправление. В каждом уроке этот сбой можно вызвать самому.
symptoms.search: Что вы видите?
symptoms.example: обрывается через минуту
symptoms.find: Найти
symptoms.found: "{n|Подходит|Подходят|Подходят} {n} {n|жалоба|жалобы|жалоб}, сначала самые близкие."
symptoms.none: С такими словами ничего не нашлось, поэтому показаны все жалобы.
symptoms.all: Показать все
symptoms.contents: Жалобы
symptoms.tell: Как узнать
symptoms.fix: Что делать
symptoms.lesson: Урок
symptoms.tools: "Чтобы не проверять вручную, запустите `sselab check` с адресом своего потока или вставьте вывод curl в"
symptoms.workbench: «Разбор кадров»
symptoms.checklist: Перед выпуском
symptoms.print: Если распечатать эту страницу, на бумаге будет только этот список.
