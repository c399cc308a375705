import {
  CarriedView,
  Claim,
  ClaimBoxView,
  ContainerView,
  Drop,
  MoveStack,
  UseItem,
  carriedId,
} from '@applejack/inventory/contract';
import { KeysView } from '@applejack/vehicles/contract';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../kit/language.ts';
import { useOutcome, useSession, useView } from '../../kit/session.ts';
import { Do } from '../../kit/do.tsx';
import { ItemIcon } from '../../kit/icon.tsx';
import { useOptionalView, usePlay, useWindowInput } from '../../kit/play.ts';
import { counted } from '../../kit/words.ts';
import { Frame, Named } from '../../kit/frame.tsx';
import { Slots, dropTarget, type Stack } from '../../kit/slots.tsx';
import { StackActions } from './stack-actions.tsx';

function Deliveries(): JSX.Element | null {
  const stacks = useView(ClaimBoxView)?.stacks ?? [];
  if (!stacks.length) return null;
  return (
    <>
      <h3>{t('Claim box')}</h3>
      <ul class="entries">
        {stacks.map((stack) => (
          <li key={stack.id}>
            <ItemIcon item={stack.item} category={stack.category} icon={stack.icon} />
            <Named name={counted(stack)} />
            <Do command={Claim} input={{ stackId: stack.id }}>
              {t('Claim')}
            </Do>
          </li>
        ))}
      </ul>
    </>
  );
}

/** What is carried, beside the bag, trunk, stash or pile that was opened, if any. */
export function InventoryWindow(): JSX.Element {
  const { attempt, connection } = useSession();
  const { me, opened } = usePlay();
  const otherId = useWindowInput('containerId');
  const carried = useView(CarriedView);
  const other = useOutcome(ContainerView, { containerId: otherId ?? carriedId(me.id) });
  const keys = useOptionalView(KeysView)?.keys ?? [];
  const [chosenId, setChosenId] = useState<string>();
  const chosen = [...(carried?.stacks ?? []), ...(other?.ok ? other.value.stacks : [])].find(
    ({ id }) => id === chosenId,
  );

  const nameOf = ({ id, name }: Stack): string => {
    const key = keys.find(({ stackId }) => stackId === id);
    return key ? `${name}: ${key.label}` : name;
  };
  const onActivate = (stack: Stack): void => {
    const stackId = stack.id;
    const to = carried?.stacks.includes(stack) ? otherId : carriedId(me.id);
    if (to !== undefined) attempt(connection.run(MoveStack, { stackId, to }));
    else if (stack.isUsable) attempt(connection.run(UseItem, { stackId }));
  };
  const grid = { chosenId, nameOf, onActivate, onChoose: ({ id }: Stack): void => setChosenId(id) };

  return (
    <Frame title={t('Inventory')} size={otherId === undefined ? undefined : 'wide'}>
      <div class="columns">
        {carried && <Slots title={t('Carried')} contents={carried} {...grid} />}
        {otherId !== undefined && other?.ok && (
          <Slots title={opened?.label ?? t('Container')} contents={other.value} {...grid} />
        )}
        {otherId !== undefined && other?.ok === false && <p class="empty">{other.message}</p>}
      </div>
      {chosen ? (
        <StackActions
          key={chosen.id}
          stack={chosen}
          name={nameOf(chosen)}
          carried={carried?.stacks ?? []}
          otherId={otherId}
        />
      ) : (
        <p class="hint detail">
          {t('Choose something to use, give or split it. Drag it to move it.')}
        </p>
      )}
      <p class="empty" {...dropTarget((stackId) => attempt(connection.run(Drop, { stackId })))}>
        {t('Drag here to drop on the ground')}
      </p>
      <Deliveries />
    </Frame>
  );
}
