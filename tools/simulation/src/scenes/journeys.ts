import type { Scene } from '../troupe.ts';

export const travelling: Scene = async (troupe) => {
  const { ada } = troupe;
  await troupe.fund(ada, 10);
  await troupe.gather('bank', [ada]);
  await ada.run('travel.depart', { route: 'ferry' });
  await troupe.wait(1);
  await troupe.assemble();
};
