// What the page around a learner's script, or around the examples' client.js, supplies.
declare var show: (ticket: { roomId: string; subject: string; seq: number }) => void;
declare var askToSignIn: () => void;
declare const HEARTBEAT_MS: number;

// The same for a reader of streamed answers, such as answer.js.
declare function onAsk(ask: (room: string) => void): void;
declare function onStop(stop: () => void): void;
declare function showAnswer(text: string): void;
declare function markAnswer(state: 'complete' | 'incomplete' | 'stopped'): void;
declare const ACCESS_TOKEN: string;
