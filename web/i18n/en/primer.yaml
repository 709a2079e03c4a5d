primer.title: What are Server-Sent Events?
primer.text: "Server-Sent Events (SSE) let a server tell a page the news as it happens. The page makes one ordinary HTTP request, with `new EventSource(url)`. The server keeps the response open, and adds a few lines of text to it for each event."
primer.browser: Browser
primer.server: Server
primer.ask: Anything new?
primer.nothing: "No"
primer.news: "Yes: here it is"
primer.subscribe: one request
primer.event: event
primer.upgrade: switch protocols
primer.message: message
primer.polling: Polling
primer.polling.alt: The browser asks the server again and again, and some answers hold nothing new.
primer.polling.when: The page asks again every few seconds. Choose it when news is rare and may come late.
primer.sse: Server-Sent Events
primer.sse.alt: The browser asks once, and the server sends three events in one response that stays open.
primer.sse.when: "One response stays open, and only the server writes. Choose it for news that must come at once: notifications, progress, an AI's answer."
primer.websocket: WebSocket
primer.websocket.alt: The connection switches protocols, and then messages go both ways.
primer.websocket.when: One connection stays open, and both sides write. Choose it when the page sends often too, as in a game or a shared editor.
primer.cast: What you will work on
primer.desk: A support desk
primer.desk.text: Customers have tickets, and you are the operator who replies. After each reply, the server tells the customer's page over SSE.
primer.reader.alice: "A customer with tickets #17 and #21. You will cut, slow and block her connection, and see whether her page stays correct."
primer.reader.boris: "Another customer, with ticket #42. He shows what a healthy page looks like, and what Alice must never see."
