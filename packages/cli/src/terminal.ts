/** What comes from files and plugins must not be able to steer the terminal. */
export const printable = (text: string): string => `${text.replace(/[^\P{Cc}\n]/gu, '\ufffd')}\n`;

export function say(text: string): void {
  process.stdout.write(printable(text));
}

export function complain(text: string): void {
  process.stderr.write(printable(text));
}

/** A plugin may have left a socket or a timer open, so the process is ended once its output is out. */
export function exitAfterOutput(status: number): void {
  process.stderr.write('', () => process.stdout.write('', () => process.exit(status)));
}
