# The terms that the section "answers" introduces. docs/authoring.md describes the format.

- id: assistant
  lesson: post-stream
  en:
    term: assistant
    forms: [assistant]
    means: The lab's stand-in for a language model, which sends prepared texts piece by piece.
  ru:
    term: ассистент
    forms: [ассистент*]
    means: "Заменяет в лаборатории языковую модель: выдаёт заготовленные тексты по частям."

- id: draft
  lesson: post-stream
  en:
    term: draft
    forms: [draft, drafts]
    means: The text that the assistant writes for Alice in answer to one request.
  ru:
    term: черновик
    forms: [черновик*]
    means: Текст, который ассистент пишет для Алисы по одному запросу.

- id: text-token
  lesson: post-stream
  en:
    term: token
    forms: [token, tokens]
    means: A small piece of text, often a word, that a model writes in one step and charges for.
  ru:
    term: токен
    forms: [токен*]
    means: Небольшой кусок текста, часто слово, который модель выдаёт за один шаг и за который берёт плату.

- id: chunk
  lesson: chunks
  en:
    term: chunk
    forms: [chunk, chunks]
    means: The bytes that one read of a response returns; the network decides where they begin and end.
  ru:
    term: фрагмент
    forms: [фрагмент*]
    means: Байты, которые возвращает одно чтение ответа; где они начнутся и закончатся, решает сеть.

- id: utf-8
  lesson: chunks
  en:
    term: UTF-8
    forms: [UTF-8]
    means: The encoding of every stream, in which an English letter takes one byte, and other signs up to four.
  ru:
    term: UTF-8
    forms: [UTF-8]
    means: Кодировка любого потока, в которой латинская буква занимает один байт, русская — два, а эмодзи — четыре.

- id: decoder
  lesson: chunks
  en:
    term: decoder
    forms: [decoder]
    means: The browser's `TextDecoder`, which turns bytes into text.
  ru:
    term: декодер
    forms: [декодер*]
    means: Браузерный объект `TextDecoder`, который превращает байты в текст.

- id: localhost
  lesson: chunks
  en:
    term: localhost
    forms: [localhost]
    means: The developer's own machine, where no network stands between the browser and the server.
  ru:
    term: localhost
    forms: [localhost]
    means: Компьютер самого разработчика, где между браузером и сервером нет сети.
