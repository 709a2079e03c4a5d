// A right reader that pipes the body, draws on a timer, admits a cut while it retries, and leaves at the last event.
/* global onAsk, onStop, showAnswer, markAnswer, ACCESS_TOKEN */

class Reader {
  text = '';
  #headers = { Authorization: `Bearer ${ACCESS_TOKEN}`, 'X-Client': 'desk' };

  async read(room) {
    let request = ['/drafts', { method: 'POST', headers: this.#headers, body: JSON.stringify({ room }) }];
    for (const wait of [100, 200, 400, 800]) {
      const state = await this.#follow(request).catch(console.warn);
      showAnswer(this.text);
      markAnswer(state ?? 'incomplete');
      if (state || !this.id) return;
      await new Promise((resolve) => setTimeout(resolve, wait));
      markAnswer('reading');
      request = [`/drafts/${this.id}?lastEventId=${this.cursor}`, { headers: this.#headers }];
    }
    markAnswer('incomplete');
  }

  async #follow(request) {
    const reader = (await fetch(...request)).body.pipeThrough(new TextDecoderStream()).getReader();
    for (let rest = '', chunk; !(chunk = await reader.read()).done;) {
      const frames = (rest + chunk.value).split('\n\n');
      rest = frames.pop();
      for (const frame of frames) {
        const [, cursor, type, data] = frame.match(/^id: (.*)\nevent: (.*)\ndata: (.*)/) ?? [];
        this.cursor = cursor ?? this.cursor;
        if (type === 'start') this.id = JSON.parse(data).id;
        else if (type === 'token') this.#add(JSON.parse(data).text);
        else if (type) return { done: 'complete', error: 'incomplete', cancelled: 'stopped' }[type];
      }
    }
  }

  #add(token) {
    if (!this.text) showAnswer(token);
    this.text += token;
    setTimeout(() => showAnswer(this.text), 30);
  }

  stop() {
    return fetch(`/drafts/${this.id}`, { method: 'DELETE', headers: this.#headers, credentials: 'include' });
  }
}

let reader;
onAsk((room) => (reader = new Reader()).read(room));
onStop(() => reader.stop());
