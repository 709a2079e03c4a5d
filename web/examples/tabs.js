// Shares one stream between all tabs of the site. Open /?shared in several tabs to try it.
// Web Locks need HTTPS or localhost.

const tabs = new BroadcastChannel('tickets');
const page = { show, askToSignIn }; // this tab's own functions

// The tab that holds the lock runs client.js, with all its recovery, and passes on what it shows.
// When that tab closes, the next one starts afresh and loads the list, so no cursor has to be handed over.
function lead() {
  const latest = new Map();
  globalThis.show = (ticket) => {
    latest.set(ticket.roomId, ticket);
    page.show(ticket);
    tabs.postMessage(ticket);
  };
  tabs.onmessage = ({ data }) => {
    if (data === 'hello') latest.forEach((ticket) => tabs.postMessage(ticket));
  };
  return new Promise((releaseLock, fail) => {
    // Each waiting tab then gets the lock in turn, and finds out for itself.
    globalThis.askToSignIn = () => {
      latest.clear();
      releaseLock(page.askToSignIn());
    };
    const script = Object.assign(document.createElement('script'), { src: '/client.js', onerror: fail });
    document.head.append(script);
  });
}

// Every tab follows the leader until its own turn comes.
function follow() {
  tabs.onmessage = ({ data }) => {
    if (data !== 'hello') page.show(data);
  };
  tabs.postMessage('hello'); // asks the leader for the tickets so far
  navigator.locks.request('stream', lead);
}

follow();
