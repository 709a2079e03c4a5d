code.tabs: Где выполняется код
code.tab.browser: Браузер
code.tab.node: Node
code.tab.go: Go
code.tab.nginx: nginx
code.whole: Весь файл
code.download: Скачать рабочий пример
code.files: Файлы примера
code.about: Этот файл — часть небольшой службы поддержки, которую можно запустить и разобрать.
title.client: Ваш код
section.write: Напишите страницу
section.write.about: Один скрипт, исправление за исправлением, вырастает в страницу, готовую к продакшену.
