// Keeps a list of tickets up to date, as long as nothing goes wrong.
// The page around it supplies show(ticket), askToSignIn() and HEARTBEAT_MS.

async function start() {
  const list = await fetch('/tickets');
  if (list.status === 401) return askToSignIn();
  for (const ticket of (await list.json()).tickets) show(ticket);

  const source = new EventSource('/events');
  source.addEventListener('notification', async (event) => {
    const response = await fetch(`/tickets/${JSON.parse(event.data).roomId}`);
    if (response.ok) show(await response.json());
  });
}

start();
