import type { Scene } from '../troupe.ts';

/** Longer than the simulated town's nominations, and shorter than they and its ballot together. */
const UNTIL_THE_BALLOT_SECONDS = 3;

export const electing: Scene = async (troupe) => {
  const { ada, bo, cy, staff } = troupe;
  const mayor = { characterId: ada.characterId, job: 'officials.mayor' };
  await troupe.fund(ada, 1);
  await ada.run('officials.read-election');
  for (const candidate of [ada, bo, cy])
    await candidate.run('officials.stand', { manifesto: 'Pie' });
  await cy.run('officials.withdraw');
  await troupe.wait(UNTIL_THE_BALLOT_SECONDS);
  await ada.run('officials.vote', { candidateId: ada.characterId });
  await bo.run('officials.vote', { candidateId: bo.characterId });
  await cy.run('officials.vote', {
    candidateId: troupe.stage.chance.oneIn(2) ? ada.characterId : bo.characterId,
  });
  await troupe.wait(UNTIL_THE_BALLOT_SECONDS);
  await staff.run('jobs.assign', mayor);
  await ada.run('officials.appoint', { characterId: cy.characterId });
  await staff.run('jobs.remove', { characterId: cy.characterId, job: 'officials.commander' });
  await staff.run('jobs.remove', mayor);
};

export const billing: Scene = async (troupe) => {
  const { ada, bo, cy, staff } = troupe;
  const onBo = { characterId: bo.characterId, amount: 20, reason: 'Pie' };
  await troupe.fund(bo, 100);
  await troupe.gather('diner');
  await cy.run('billing.invoice', onBo);
  await bo.run('billing.read');
  await bo.run('billing.pay');
  await staff.run('jobs.assign', { characterId: ada.characterId, job: 'chef' });
  await ada.run('billing.invoice-for-job', onBo);
  await bo.run('billing.decline');
  await staff.run('jobs.remove', { characterId: ada.characterId, job: 'chef' });
  const officer = { characterId: ada.characterId, job: 'officials.officer' };
  await staff.run('jobs.assign', officer);
  await ada.run('billing.fine', { ...onBo, amount: troupe.stage.chance.int(1, 1000) });
  await staff.run('jobs.remove', officer);
  if (!troupe.stage.chance.oneIn(4))
    await staff.run('billing.waive', { characterId: bo.characterId });
};
