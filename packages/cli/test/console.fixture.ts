export async function joinAs(town, name, role) {
  const player = await town.join(name);
  const { accountId } = await player.client.read('accounts.me');
  if (role) await town.admin.run('accounts.grant-role', { accountId, role });
  return { ...player, accountId };
}

export async function logIn(page, name) {
  await page.getByLabel('Account name').fill(name);
  await page.getByLabel('Password').fill('long enough');
  await page.keyboard.press('Enter');
}

export const link = (within, name) => within.getByRole('link', { name, exact: true });
export const button = (within, name) => within.getByRole('button', { name, exact: true });
export const card = (page, name) => page.getByRole('region', { name, exact: true });

/** Opens an action's dialog by keyboard, fills it in and confirms. */
export async function confirm(within, name, fields = {}) {
  await button(within, name).press('Enter');
  const dialog = within.getByRole('dialog');
  for (const [label, value] of Object.entries(fields)) {
    const field = dialog.getByLabel(label, { exact: true });
    if (value === true) await field.check();
    else await (value.option ? field.selectOption(value.option) : field.fill(value));
  }
  await button(dialog, name).press('Enter');
  return dialog;
}

export const act = async (...action) => (await confirm(...action)).waitFor({ state: 'detached' });
