/** What this process is to do: see src/task.ts. */
export const task = JSON.parse(process.argv[2]);

process.on('disconnect', () => process.exit());

/** Sends a message, and waits for the next one back. */
export function exchange(message) {
  process.send(message);
  return new Promise((resolve) => process.once('message', resolve));
}
