# The terms that the section "access" introduces. docs/authoring.md describes the format.

- id: leak
  lesson: rooms
  en:
    term: leak
    forms: [leak, leaks, leaked]
    means: A notification that reaches someone who has no right to it.
  ru:
    term: утечка
    forms: [утечк*]
    means: Уведомление, которое дошло до того, у кого нет на него прав.

- id: session
  lesson: rooms
  en:
    term: session
    forms: [session, sessions]
    means: The server's record that a user has signed in, which the browser names in a cookie with each request.
  ru:
    term: сессия
    forms: [сесси*]
    means: Запись на сервере о том, что пользователь вошёл, на которую браузер ссылается через cookie в каждом запросе.

- id: token
  lesson: rooms
  en:
    term: token
    forms: [token, tokens]
    means: A secret string that proves to the server who is asking.
  ru:
    term: токен
    forms: [токен*]
    means: Секретная строка, по которой сервер узнаёт, кто к нему обращается.

- id: origin
  lesson: rooms
  en:
    term: origin
    forms: [origin]
    means: The scheme, host and port of an address, such as `https://example.com`.
  ru:
    term: источник (origin)
    forms: [origin]
    means: Схема, хост и порт адреса, например `https://example.com`.
