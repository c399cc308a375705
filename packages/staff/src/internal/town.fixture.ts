import { bootGame, type Player } from '@applejack/testing';
import { World } from '@applejack/world';
import { expect, onTestFinished } from 'vitest';
import { StaffModule } from '../module.ts';

export const refused = (call: Promise<unknown>, code: string) =>
  expect(call).rejects.toMatchObject({ code });

/** A long street. Mo and Mia moderate at one end, and Pat and Sam play at the other. */
export async function openTown(settings = {}) {
  const game = await bootGame({
    modules: [StaffModule],
    settings: { staff: settings },
    content: {
      'map.yaml': {
        'world.maps': { town: { walls: ['.'.repeat(300)], spawns: [{ x: 1.5, y: 0.5 }] } },
      },
    },
  });
  onTestFinished(() => game.stop());
  async function join(name: string, role: string, x: number) {
    const player = await game.join(name);
    await game.admin.run('accounts.grant-role', { accountId: player.accountId, role });
    game.service(World).teleport(player.characterId, { x, y: 0.5 });
    return Object.assign(player, { id: { characterId: player.characterId } });
  }
  const [mo, mia] = [await join('Mo', 'moderator', 1.5), await join('Mia', 'moderator', 2.5)];
  const [pat, sam] = [await join('Pat', 'player', 200.5), await join('Sam', 'player', 201.5)];
  const xOf = ({ characterId }: Player) => game.service(World).positionOf(characterId).x;
  return { game, join, mo, mia, pat, sam, xOf };
}
