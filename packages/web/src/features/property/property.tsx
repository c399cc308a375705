import {
  BuyDoor,
  DoorView,
  LockDoor,
  OwnedPropertyView,
  SellDoor,
  ShareDoor,
  UnlockDoor,
  UnshareDoor,
  type Keyholder,
} from '@applejack/property/contract';
import type { JSX } from 'preact';
import { t } from '../../kit/language.ts';
import { money } from '../../kit/money.ts';
import { Do } from '../../kit/do.tsx';
import { Icon } from '../../kit/icon.tsx';
import { DoneAt } from '../../kit/places.tsx';
import { Watch } from '../../kit/watch.tsx';
import { usePlay, useWindowInput } from '../../kit/play.ts';
import { Entries, Frame, Named } from '../../kit/frame.tsx';

function AccessList({
  doorId,
  holders,
  hasAccess,
}: {
  doorId: string;
  holders: readonly (Keyholder & { name: string })[];
  hasAccess: boolean;
}): JSX.Element {
  const kinds = { character: t('Character'), job: t('Job'), group: t('Group') };
  return (
    <div class="stack">
      <h3>{hasAccess ? t('Has access') : t('Could have access')}</h3>
      <Entries empty={t('Nobody else.')}>
        {holders.map(({ kind, id, name }) => (
          <li key={`${kind} ${id}`}>
            <Named name={name}>{kinds[kind]}</Named>
            <Do
              command={hasAccess ? UnshareDoor : ShareDoor}
              input={{ doorId, [kind === 'character' ? 'to' : kind]: id }}
              quiet
            >
              {hasAccess ? t('Remove') : t('Let in')}
            </Do>
          </li>
        ))}
      </Entries>
    </div>
  );
}

/** One door: its terms, its lock, and for its owner the access list. */
export function DoorWindow(): JSX.Element {
  const doorId = useWindowInput('doorId') ?? '';
  return (
    <Frame title={usePlay().opened?.label ?? t('Property')}>
      <Watch view={DoorView} input={{ doorId }}>
        {({
          ownerName,
          isOwn,
          isForSale,
          isLocked,
          hasAccess,
          price,
          refund,
          tax,
          whyNotBuy,
          keyholders,
          candidates,
        }) => (
          <>
            <dl class="facts">
              <div>
                <dt>{t('Owner')}</dt>
                <dd>{ownerName ?? t('For sale')}</dd>
              </div>
              <div>
                <dt>{t('Tax')}</dt>
                <dd>{t('{amount} a payday', { amount: money(tax) })}</dd>
              </div>
            </dl>
            <div class="actions">
              {isForSale && (
                <Do command={BuyDoor} input={{ doorId }} whyNot={whyNotBuy?.message}>
                  {t('Buy for {price}', { price: money(price) })}
                </Do>
              )}
              {hasAccess && isLocked !== null && (
                <Do command={isLocked ? UnlockDoor : LockDoor} input={{ doorId }}>
                  {isLocked ? t('Unlock') : t('Lock')}
                </Do>
              )}
              {isOwn && (
                <Do command={SellDoor} input={{ doorId }} asks={t('Sure?')} quiet>
                  {t('Sell for {price}', { price: money(refund) })}
                </Do>
              )}
            </div>
            {isOwn && (
              <div class="columns">
                <AccessList doorId={doorId} holders={keyholders} hasAccess />
                <AccessList doorId={doorId} holders={candidates} hasAccess={false} />
              </div>
            )}
          </>
        )}
      </Watch>
    </Frame>
  );
}

/** The doors that the character owns. */
export function PropertyWindow(): JSX.Element {
  const { map, open, walkTo } = usePlay();
  const goTo = (doorId: string, x: number, y: number): void => {
    // A locked door cannot be stood in, so the walk ends just outside it.
    const door = map.doors.find(({ id }) => id === doorId);
    const home = map.buildings.find(
      (each) => x >= each.x && x <= each.x + each.width && y >= each.y && y <= each.y + each.height,
    );
    const outwards = (at: number, start = at, length = 0): number =>
      at + Math.sign(at - start - length / 2) * 1.5 * map.tileSize;
    walkTo(
      door && door.height > door.width
        ? { x: outwards(x, home?.x, home?.width), y }
        : { x, y: outwards(y, home?.y, home?.height) },
      true,
    );
    open(undefined);
  };
  return (
    <Frame title={t('Property')}>
      <Watch view={OwnedPropertyView}>
        {({ properties, price, tax, limit }) => (
          <>
            <p class="hint">
              {t('Buy a home at its door, for {price} and {tax} a payday. You may own {limit}.', {
                price: money(price),
                tax: money(tax),
                limit,
              })}
            </p>
            {!properties.length && <DoneAt place="home" />}
            <Entries empty={t('You own no property.')}>
              {properties.map(({ doorId, label, x, y }) => (
                <li key={doorId}>
                  <Icon name="home" />
                  <Named name={label} />
                  <button class="quiet" onClick={() => goTo(doorId, x, y)}>
                    {t('Go there')}
                  </button>
                  <button onClick={() => open({ name: DoorView.name, input: { doorId }, label })}>
                    {t('Manage')}
                  </button>
                </li>
              ))}
            </Entries>
          </>
        )}
      </Watch>
    </Frame>
  );
}
