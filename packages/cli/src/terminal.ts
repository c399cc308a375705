/** What comes from files and plugins must not be able to steer the terminal. */
const printable = (text: string): string => `${text.replace(/[^\P{Cc}\n]/gu, '\ufffd')}\n`;

export function say(text: string): void {
  process.stdout.write(printable(text));
}

export function complain(text: string): void {
  process.stderr.write(printable(text));
}
