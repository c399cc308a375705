/** What this process is to do: see src/task.ts. */
export const task = JSON.parse(process.argv[2]);

process.on('disconnect', () => process.exit());
