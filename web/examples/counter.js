// Counts each ticket's new replies from the events alone, with no reread. Such a page must not apply an event twice.

let applied = { epoch: '', number: 0 }; // the id of the newest event that has been counted
/** @type {Map<string, number>} */
const counts = new Map();

// Delivery is at least once: a replay from an old cursor repeats events. Ids only grow, so one number is enough.
/** @param {string} id */
function isNew(id) {
  const [epoch, number] = id.split(':');
  if (epoch === applied.epoch && Number(number) <= applied.number) return false;
  applied = { epoch, number: Number(number) };
  return true;
}

// Adding one is not safe to repeat, as a reread is. So skip an event that has been applied.
/** @param {EventSource} source @param {(roomId: string, count: number) => void} showCount */
export function countReplies(source, showCount) {
  source.addEventListener('notification', (event) => {
    if (!isNew(event.lastEventId)) return;
    const { roomId } = JSON.parse(event.data);
    const count = (counts.get(roomId) ?? 0) + 1;
    counts.set(roomId, count);
    showCount(roomId, count);
  });
}
