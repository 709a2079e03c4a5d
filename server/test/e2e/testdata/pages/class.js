// A right page that keeps no cursor: it loads the whole list whenever a stream opens or brings news.
/* global show, askToSignIn, HEARTBEAT_MS */

class Desk {
  #source;
  #heardAt = Date.now();
  #wait = 300;
  #loads = 0;
  #watchdog;

  open() {
    this.#source = new EventSource('/events', { withCredentials: true });
    this.#source.onopen = () => this.load();
    this.#source.onerror = () => this.reopen();
    this.#source.addEventListener('notification', () => this.load());
    this.#source.addEventListener('cursor', () => ([this.#heardAt, this.#wait] = [Date.now(), 300]));
    this.#heardAt = Date.now();
    this.#watchdog = window.setInterval(() => {
      if (Date.now() - this.#heardAt > 3 * HEARTBEAT_MS) this.reopen();
    }, HEARTBEAT_MS / 2);
  }

  async reopen() {
    this.#source.close();
    clearInterval(this.#watchdog);
    if ((await fetch('/tickets')).status === 401) return askToSignIn();
    setTimeout(() => this.open(), (this.#wait *= 2));
  }

  async load() {
    const mine = ++this.#loads;
    const response = await fetch('/tickets', { headers: { Accept: 'application/json', 'X-Requested-With': 'desk' } });
    if (!response.ok) return setTimeout(() => this.load(), 1000);
    const { tickets } = await response.json();
    if (mine === this.#loads) for (const ticket of tickets) show(ticket);
  }
}

new Desk().open();
