import type { Client } from '@applejack/client';

const CODE = 'handover';

/** Sends this tab to a page of another world, and its login with it. `fields` go in the fragment. */
export async function goToWorld(
  client: Client,
  world: string,
  page: string,
  fields: Readonly<Record<string, string>>,
): Promise<void> {
  const { url, code } = await client.handOver(world);
  const link = document.createElement('a');
  link.href = new URL(
    `${page}#${new URLSearchParams({ ...fields, [CODE]: code }).toString()}`,
    url,
  ).href;
  // The other world takes the code only from a tab that came from this one, which the page otherwise hides.
  link.referrerPolicy = 'origin';
  link.click();
  // A journey that was turned back began in this same world, and only the fragment has changed.
  if (link.origin + link.pathname === location.origin + location.pathname) location.reload();
}

/** If this tab has come from another world, takes the code out of the address and logs in with it. */
export function arriveFromWorld(client: Client): Promise<void> | undefined {
  const fields = new URLSearchParams(location.hash.slice(1));
  const code = fields.get(CODE);
  if (code === null) return undefined;
  fields.delete(CODE);
  history.replaceState(null, '', `${location.pathname}${location.search}#${fields.toString()}`);
  return client.takeOver({ code, from: document.referrer });
}
