import { makeOwnerLink } from '@applejack/server';
import { InvalidArgumentError } from 'commander';
import { say } from './terminal.ts';

export function parseTownUrl(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && ['http:', 'https:'].includes(url.protocol)) return url.origin + url.pathname;
  throw new InvalidArgumentError('Give an address such as https://play.example.com.');
}

/** Prints a link that lets an owner back in. */
export async function ownerLink(
  folder: string,
  options: { name?: string; url?: string },
): Promise<void> {
  const { name, link, lifetimeMinutes } = await makeOwnerLink(folder, options);
  say(
    `Open this link while the server runs, to set a new password for ${name}. ` +
      `It works once, within ${lifetimeMinutes} minutes.\n${link}`,
  );
}
