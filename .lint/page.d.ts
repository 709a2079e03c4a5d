// What the page around a learner's script, or around the examples' client.js, supplies.
declare var show: (ticket: { roomId: string; subject: string; seq: number }) => void;
declare var askToSignIn: () => void;
declare const HEARTBEAT_MS: number;
