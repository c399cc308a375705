import {
  CarriedView,
  Claim,
  ClaimBoxView,
  ContainerView,
  Drop,
  Equip,
  MoveStack,
  Unequip,
  UseItem,
} from '@applejack/inventory/contract';
import {
  Do,
  Frame,
  ItemIcon,
  Named,
  Slots,
  dropTarget,
  t,
  useOutcome,
  usePage,
  useView,
  type Stack,
} from '@applejack/ui';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { StackActions } from './stack-actions.tsx';

function Deliveries(): JSX.Element | null {
  const stacks = useView(ClaimBoxView)?.stacks ?? [];
  if (!stacks.length) return null;
  return (
    <>
      <h3>{t('Claim box')}</h3>
      <ul class="entries">
        {stacks.map(({ id, item, category, icon, label, count }) => (
          <li key={id}>
            <ItemIcon item={item} category={category} icon={icon} />
            <Named name={count === 1 ? label : `${label} × ${count}`} />
            <Do command={Claim} input={{ stackId: id }}>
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
  const { attempt, connection, opened } = usePage();
  const given = opened?.input?.containerId;
  const containerId = typeof given === 'string' ? given : '';
  const carried = useView(CarriedView);
  const outcome = useOutcome(containerId ? ContainerView : undefined, { containerId });
  const other = outcome?.ok ? outcome.value : undefined;
  const [chosenId, setChosenId] = useState<string>();
  const [moved, setMoved] = useState<{ stackId: string; count: number }>();
  const holder = [carried, other].find((each) => each?.stacks.some(({ id }) => id === chosenId));
  const chosen = holder?.stacks.find(({ id }) => id === chosenId);
  const moving = chosen && moved && { ...moved, onMoved: (): void => setMoved(undefined) };

  function onActivate(stack: Stack): void {
    const { id: stackId, equipSlot: slot } = stack;
    const to = (carried?.stacks.includes(stack) ? other : carried)?.containerId;
    if (to !== undefined) attempt(connection.run(MoveStack, { stackId, to }));
    else if (stack.isUsable) attempt(connection.run(UseItem, { stackId }));
    else if (slot !== null)
      attempt(
        stack.isEquipped ? connection.run(Unequip, { slot }) : connection.run(Equip, { stackId }),
      );
  }
  function onChoose({ id }: Stack): void {
    setChosenId(id);
    setMoved(undefined);
  }
  const grid = { chosenId, moving, onActivate, onChoose };

  return (
    <Frame title={t('Inventory')} size={containerId ? 'wide' : undefined}>
      <div class="columns">
        {carried && <Slots title={t('Carried')} contents={carried} {...grid} />}
        {other && <Slots title={opened?.label ?? t('Container')} contents={other} {...grid} />}
        {outcome?.ok === false && <p class="empty">{outcome.message}</p>}
      </div>
      {moving ? (
        <div class="row detail">
          <p class="grow">{t('Choose a slot or a bag for {name}.', { name: chosen.label })}</p>
          <button class="quiet" onClick={moving.onMoved}>
            {t('Cancel')}
          </button>
        </div>
      ) : chosen && holder && carried ? (
        <StackActions
          key={chosen.id}
          {...{ stack: chosen, holder, carried, other }}
          onMove={(count) => setMoved({ stackId: chosen.id, count })}
        />
      ) : (
        <p class="hint detail">
          {t('Choose something to use, give or split it. Drag it to move it.')}
        </p>
      )}
      <p
        class="empty drag-only"
        {...dropTarget((stackId) => attempt(connection.run(Drop, { stackId })))}
      >
        {t('Drag here to drop on the ground')}
      </p>
      <Deliveries />
    </Frame>
  );
}
